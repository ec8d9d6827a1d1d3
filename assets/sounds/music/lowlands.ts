import type { Score } from '../../../src/content/sounds.ts';
import { answer, bass, chords, drums, figure, melody, section } from './parts.ts';

// The motif is five notes, one for each element: the first, second, fifth, third and sixth of the scale.
// Every theme opens with it, in a mode and a metre of its own.

/** D major, at a walking pace: the motif at its plainest. */
export function meadow(): Score {
  const call = {
    chords: 'D | G | Em A | D | Bm | G | Em7 | A',
    tune: `D5 E5 A5:4 F#5:2 | B5:6 A5 G5 | G5:2 F#5 E5 E5:2 A5:2 | F#5:6 -:2 |
           D5 E5 F#5:4 B4:2 | D5:3 E5 G5:2 B5:2 | B5:2 G5:2 E5:3 D5 | E5:6 -:2`,
  };
  const reply = {
    chords: 'D | G | Em A | Bm | G | D | Em7 A | D',
    tune: `D5 E5 A5:4 F#5:2 | B5:6 A5 B5 | G5:2 B5:2 C#6:2 A5:2 | D6:6 C#6 B5 |
           B5:3 A5 G5:2 B5:2 | A5:3 F#5 D5:2 F#5:2 | G5:2 F#5 E5 E5:3 D5 | D5:6 -:2`,
    under: 'F#4:8 | G4:4 D4:4 | E4:8 | F#4:4 B4:4 | D4:4 G4:4 | F#4:4 A4:4 | B4:4 A4:4 | F#4:6 -:2',
  };
  const middle = {
    chords: 'G | A | F#m | Bm | G | D | C | A',
    tune: `B4:3 A4 G4:2 B4:2 | C#5:3 B4 A4:2 E4:2 | F#4:2 A4:2 C#5:3 A4 | B4:6 -:2 |
           G4 A4 D5:4 B4:2 | F#5:4 E5:2 D5:2 | E5:3 D5 C5:2 G4:2 | A4:6 -:2`,
    over: '-:8 | -:8 | -:8 | -:2 B5 C#6 F#6:2 D6:2 | -:8 | -:8 | -:8 | -:2 A5 B5 E6:2 C#6:2',
  };
  const glimpses = '-:8 | -:2 D5 E5 A5:4 | -:8 | -:8 | -:8 | -:2 B4 C#5 F#5:4 | -:8 | -:8';
  const ripple = figure('harp', '1 5 8 10 12 10 8 5');
  const stroll = [ripple, bass('bass', '1:4 5?:3 8?')];
  const full = [...stroll, chords('strings', '*:8'), drums('shaker', '-:2 x x? -:2 x x?', { db: -10 })];
  return {
    tonic: 'D',
    beatsAMinute: 92,
    beatsABar: 4,
    stepsABeat: 2,
    db: -3,
    opening: section('D | Gmaj7', ripple, chords('strings', '*:8', { db: -3 })),
    form: [
      section(call.chords, melody('flute', call.tune), stroll),
      section(reply.chords, melody('flute', reply.tune), stroll, chords('strings', '*:8')),
      section(middle.chords, melody('horn', middle.tune), answer('celesta', middle.over), full),
      section(reply.chords, melody('violins', reply.tune), answer('horn', reply.under), full),
      section(
        'Gmaj7 | D | Em7 | Asus4 | Gmaj7 | Bm | Em7 | A',
        figure('harp', '1:2 5:2 10:4 | 1:2 5 8 12:4'),
        answer('celesta', glimpses),
      ),
      section(
        call.chords,
        melody('clarinet', call.tune, { octaves: -1 }),
        figure('lute', '1:2 10 12 8:2 10 12'),
        bass('bass', '1:8'),
      ),
      section(
        middle.chords,
        melody('piano', middle.tune),
        figure('harp', '1:2 5:2 8:2 5:2'),
        chords('strings', '*:8', { db: -3 }),
      ),
      section('Gmaj7 | D | Gmaj7 | Asus4', figure('harp', '1:2 5:2 10:4')),
    ],
  };
}

/** G major: a jig for a small band. */
export function village(): Score {
  const first = {
    chords: 'G | C | G | D | G | C | Am D | G',
    tune: `G4:2 A4 D5:2 B4 | E5:4 D5 C5 | B4:2 D5 G5:2 D5 | A4:5 - |
           G4:2 A4 D5:2 B4 | E5:2 F#5 G5:2 E5 | C5 B4 A4 F#4:2 A4 | G4:5 -`,
    over: 'B5:6 | G5:3 C6:3 | D6:3 B5:3 | F#5:2 G5 A5:3 | B5:6 | C6:3 G5:3 | E5:3 D5:3 | B5:5 -',
  };
  const second = {
    chords: 'Em | C | G | D | Em | Bm | C | D',
    tune: `G5:2 F#5 E5:2 B4 | C5 E5 G5 E5:3 | D5:2 C5 B4:2 G4 | A4 B4 C5 D5:3 |
           G5:2 F#5 E5:2 G5 | F#5:2 E5 D5:2 B4 | C5 D5 E5 G5:2 E5 | D5:5 -`,
  };
  const picking = figure('lute', '1 5 8 10 8 5');
  const lilt = [picking, bass('bass', '1:3 5:3')];
  const dance = [
    ...lilt,
    chords('accordion', '- * *? - * *?', { db: 1 }),
    drums('frameDrum', 'x:2 x? x:3', { db: -4 }),
    drums('tambourine', '-:3 x:2 x?', { db: -7 }),
  ];
  return {
    tonic: 'G',
    beatsAMinute: 72,
    beatsABar: 2,
    stepsABeat: 3,
    db: -3,
    opening: section('G | D', lilt),
    form: [
      section(first.chords, melody('recorder', first.tune), lilt),
      section(first.chords, melody('recorder', first.tune), dance),
      section(second.chords, melody('accordion', second.tune), lilt, drums('tambourine', '-:3 x:3', { db: -7 })),
      section(first.chords, melody('violins', first.tune), answer('recorder', first.over), dance),
      section('C | G | Am | D | C | Em | Am | D', figure('lute', '1:2 5 10:3 | 1:2 5 8 10 12'), bass('bass', '1:6')),
      section(second.chords, melody('recorder', second.tune), dance),
      section(first.chords, melody('lute', first.tune), chords('accordion', '*:6', { db: -3 }), bass('bass', '1:6')),
      section('C | G | C | D', picking),
    ],
  };
}

/** F Lydian, in a slow three: the sixth is lit by the raised fourth beneath it. */
export function lake(): Score {
  const first = {
    chords: 'F | G | Em | Am | Dm7 | G | Cmaj7 | C',
    tune: `F4 G4 C5:3 A4 | D5:6 | B4:3 A4 G4:2 | E4:4 -:2 |
           D4 E4 A4:3 F4 | B4:4 A4 G4 | G4:3 F4 E4:2 | E4:4 -:2`,
    drops: '-:6 | -:2 G5 B5 D6:2 | -:6 | -:2 A5 C6 E6:2 | -:6 | -:2 G5 B5 D6:2 | -:6 | -:2 G5 C6 E6:2',
  };
  const second = {
    chords: 'Am | Em | F | C | Dm | Am | Bbmaj7 | C',
    tune: `C5:2 E5:2 A5:2 | G5:4 E5:2 | F5:2 A5:2 C6:2 | G5:5 - |
           F5:3 E5 D5:2 | E5:3 D5 C5:2 | D5:2 F5:2 A5:2 | G5:5 -`,
  };
  const water = figure('harp', '1 5 8 10 12 8');
  const deep = [water, chords('strings', '*:6', { from: 'A3' }), bass('bass', '1:6')];
  return {
    tonic: 'F',
    beatsAMinute: 78,
    beatsABar: 3,
    stepsABeat: 2,
    db: -3,
    opening: section('F | G', water),
    form: [
      section(first.chords, melody('piano', first.tune, { octaves: 1 }), water),
      section(first.chords, melody('clarinet', first.tune), answer('celesta', first.drops), deep),
      section(second.chords, melody('flute', second.tune), deep),
      section(first.chords, melody('violins', first.tune, { octaves: 1 }), answer('horn', '3:6', { from: 'F3' }), deep),
      section(first.chords, answer('celesta', first.drops), figure('piano', '1:2 5:2 10:2')),
      section(second.chords, melody('piano', second.tune), chords('choir', '*:6'), bass('bass', '1:6')),
      section('F | G | F | G', figure('harp', '1:2 5 10:3')),
    ],
  };
}
