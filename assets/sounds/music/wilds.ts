import type { Score } from '../../../src/content/sounds.ts';
import { answer, bass, chords, drums, figure, melody, section } from './parts.ts';

/** E Dorian, five beats to the bar, over wood. */
export function forest(): Score {
  const first = {
    chords: 'Em | A | Em | Bm | G | A | Em | Em',
    tune: `E4 F#4 B4:4 G4:4 | C#5:8 -:2 | B4:3 A4 G4:2 E4:2 G4:2 | F#4:8 -:2 |
           G4 A4 D5:4 B4:4 | E5:4 D5:2 C#5:2 A4:2 | B4:6 G4:3 F#4 | E4:6 -:4`,
    echo: '-:10 | -:4 A5 B5 E6:2 C#6:2 | -:10 | -:4 B5 C#6 F#6:2 D6:2 | -:10 | -:10 | -:10 | -:4 E5 F#5 B5:2 G5:2',
  };
  const second = {
    chords: 'G | D | A | Em | G | D | F#m | Bm',
    tune: `D5:3 E5 D5:2 B4:4 | A4:3 B4 A4:2 F#4:4 | E4:2 A4:2 C#5:2 E5:4 | B4:8 -:2 |
           G5:3 F#5 G5:2 D5:4 | F#5:3 E5 F#5:2 A4:4 | C#5:4 B4:2 A4:4 | B4:8 -:2`,
  };
  const patter = figure('marimba', '1 5? 8 - 10 5? 8 - 5 8?', { from: 'E3' });
  const dripping = figure('marimba', '1:3 5:3 8:4', { from: 'E3' });
  const floor = [patter, bass('bass', '1:6 5:4')];
  const canopy = [
    ...floor,
    chords('choir', '*:10'),
    drums('frameDrum', 'x:3 x?:3 x:4', { db: -5 }),
    drums('rim', '-:4 x?:4 x x?', { db: -9 }),
  ];
  return {
    tonic: 'E',
    beatsAMinute: 104,
    beatsABar: 5,
    stepsABeat: 2,
    db: -3,
    opening: section('Em | A', patter),
    form: [
      section(first.chords, melody('clarinet', first.tune), floor),
      section(first.chords, melody('clarinet', first.tune), answer('celesta', first.echo), canopy),
      section(second.chords, melody('flute', second.tune), canopy),
      section(first.chords, answer('celesta', first.echo), dripping, chords('strings', '*:10', { db: -3 })),
      section(
        second.chords,
        melody('harp', second.tune),
        answer('clarinet', '3:6 5:4', { from: 'E3' }),
        bass('bass', '1:10'),
      ),
      section(first.chords, melody('flute', first.tune, { octaves: 1, db: -2 }), canopy),
      section('Em | A | Em | A', dripping),
    ],
  };
}

/** D Phrygian with a major third, over hand drums. */
export function desert(): Score {
  const first = {
    chords: 'D | Gm | Cm | D | D | Eb | Cm | D',
    tune: `D4 Eb4 A4:4 F#4:2 | Bb4:5 A4 G4:2 | G4:2 F#4 G4 Eb4:3 C4 | D4:6 -:2 |
           A4 Bb4 A4:2 F#4 G4 A4:2 | G4:4 F#4 G4 Bb4:2 | G4:2 Eb4:2 C4:2 Eb4:2 | D4:6 -:2`,
    runs: `-:8 | -:8 | -:8 | -:4 A4:.5 Bb4:.5 A4:.5 G4:.5 F#4 A4 |
           -:8 | -:8 | -:8 | -:4 D5:.5 C5:.5 Bb4:.5 A4:.5 F#4 D4`,
  };
  const second = {
    chords: 'Gm | Gm | Eb | D | Cm | Gm | Eb | D',
    tune: `G4 A4 D5:4 Bb4:2 | D5:2 Eb5 D5 Bb4:2 G4:2 | Eb5:4 G5:2 Eb5:2 | D5:3 C5 A4:4 |
           C5 D5 G5:4 Eb5:2 | D5:3 C5 Bb4:2 G4:2 | Bb4:3 A4 G4:2 Eb4:2 | D4:6 -:2`,
  };
  const oud = figure('lute', '1! 8 - 5 1 - 8 5?');
  const drone = bass('cellos', '1:8', { from: 'C2', db: -5 });
  const hands = [
    drums('frameDrum', 'x:4 x:4 | x:3 x? x:4', { db: -2 }),
    drums('rim', '- x - x -:2 x x? | - x - x -:2 x x?:.5 x?:.5', { db: -7 }),
  ];
  const caravan = [oud, drone, ...hands];
  const heat = [chords('strings', '*:8'), drums('tambourine', '-:6 x:2', { db: -8 })];
  return {
    tonic: 'D',
    beatsAMinute: 88,
    beatsABar: 4,
    stepsABeat: 2,
    db: -3,
    opening: section('D | D', oud, drone),
    form: [
      section(first.chords, melody('shawm', first.tune), answer('lute', first.runs, { db: 3 }), drone, hands),
      section(second.chords, melody('shawm', second.tune), caravan, heat),
      section(first.chords, melody('violins', first.tune, { octaves: 1 }), caravan, heat),
      section(first.chords, answer('lute', first.runs), drone, figure('harp', '1:3 5:3 8:2')),
      section(second.chords, melody('lute', second.tune), chords('choir', '*:8'), drone, hands),
      section(first.chords, melody('flute', first.tune, { octaves: 1, db: -2 }), caravan),
      section('D | Eb | Cm | D', figure('lute', '1:3 5:3 8:2'), drone),
    ],
  };
}

/** B minor, slow and wide: a horn across a valley. */
export function peaks(): Score {
  const first = {
    chords: 'Bm | G | D | A | Bm | Em | G | F#',
    tune: `B3 C#4 F#4:4 D4:2 | G4:8 | F#4:3 E4 D4:2 A4:2 | E4:6 -:2 |
           B3 C#4 F#4:4 B4:2 | B4:3 A4 G4:4 | D4:2 G4:2 B4:3 G4 | F#4:6 -:2`,
    bells: '-:8 | -:2 D5:2 B5:4 | -:8 | -:2 E5:2 A5:4 | -:8 | -:4 E5:4 | -:8 | -:2 C#5:2 F#5:4',
  };
  const second = {
    chords: 'G | A | Bm | D | Em | G | F#sus4 | F#',
    tune: `B4:4 D5:4 | E5:4 C#5:4 | D5:3 C#5 B4:2 F#5:2 | F#5:6 -:2 |
           G5:5 F#5 E5:2 | D5:4 B4:4 | C#5:4 B4:4 | A#4:6 -:2`,
  };
  const ground = bass('cellos', '1:8', { db: -2 });
  const mist = chords('choir', '*:8', { from: 'A3' });
  const climb = [
    ground,
    chords('strings', '*:8'),
    figure('harp', '1 5 8 10 12 15 12 10', { from: 'B2' }),
    drums('timpani', '1:8 | -:6 1? 1?', { from: 'F2', db: -3 }),
  ];
  return {
    tonic: 'B',
    beatsAMinute: 68,
    beatsABar: 4,
    stepsABeat: 2,
    db: -3,
    opening: section('Bm', mist, ground, answer('bell', 'B4:4 F#5:4')),
    form: [
      section(first.chords, melody('horn', first.tune), answer('bell', first.bells), mist, ground),
      section(second.chords, melody('violins', second.tune), climb),
      section(
        first.chords,
        melody('violins', first.tune, { octaves: 1, db: -2 }),
        melody('horn', first.tune, { db: -3 }),
        climb,
      ),
      section(first.chords, answer('bell', first.bells), figure('harp', '1:2 5:2 10:4')),
      section(second.chords, melody('flute', second.tune), mist, bass('bass', '1:8')),
    ],
  };
}
