import type { Part, Score } from '../../../src/content/sounds.ts';
import { answer, bass, chords, drums, figure, melody, section } from './parts.ts';

type Player = Parameters<typeof melody>[0];

interface Strain {
  chords: string;
  tune: string;
}

/** What one dungeon's music has of its own. */
interface Hymn extends Pick<Score, 'tonic' | 'beatsAMinute' | 'beatsABar' | 'stepsABeat'> {
  first: Strain;
  second: Strain;
  /** Who has the tune, and who takes it up after. */
  voices: [Player, Player];
  /** It runs all through, in the element's own gait. */
  ostinato: Part;
  /** These join where the music is fullest. */
  company: Part[];
}

/** Every dungeon's music has one form, with long stretches that leave the player room to think. */
function hymn({ first, second, voices: [lead, follower], ostinato, company, ...time }: Hymn): Score {
  const bar = time.beatsABar * time.stepsABeat;
  const choir = chords('choir', `*:${bar}`);
  const ground = bass('bass', `1:${bar}`);
  const toll = answer('bell', `8:${bar} | -:${bar}`, { from: 'C4', db: -3 });
  return {
    ...time,
    db: -3,
    opening: section(first.chords.split('|').slice(0, 2).join('|').trim(), choir, toll),
    form: [
      section(first.chords, melody(lead, first.tune), ostinato, ground),
      section(second.chords, melody(lead, second.tune), ostinato, choir, ground),
      section(first.chords, ostinato, choir, toll),
      section(first.chords, melody(follower, first.tune), ostinato, choir, ground, company),
      section(second.chords, melody(follower, second.tune), ostinato, chords('strings', `*:${bar}`), ground, company),
      section(second.chords, ostinato, toll),
    ],
  };
}

/** A major, a slow barcarolle. */
const water = hymn({
  tonic: 'A',
  beatsAMinute: 78,
  beatsABar: 3,
  stepsABeat: 2,
  first: {
    chords: 'A | F#m | D | E | A | C#m | D | E',
    tune: `A4 B4 E5:2 C#5:2 | F#5:6 | F#5:2 E5:2 D5:2 | B4:6 |
           A4 B4 E5:2 A5:2 | G#5:4 E5:2 | F#5:3 E5 D5:2 | E5:4 -:2`,
  },
  second: {
    chords: 'D | A | Bm | F#m | D | A | Esus4 | E',
    tune: `A5:4 F#5:2 | E5:4 C#5:2 | D5:2 F#5:2 B5:2 | A5:6 |
           F#5:3 G#5 A5:2 | E5:3 D5 C#5:2 | B4:6 | G#4:4 -:2`,
  },
  voices: ['celesta', 'clarinet'],
  ostinato: figure('harp', '1 5 8 10 12 10'),
  company: [answer('celesta', '-:3 15? 12? 10? | -:6', { from: 'A3' })],
});

/** C minor, a procession to the forge. */
const fire = hymn({
  tonic: 'C',
  beatsAMinute: 86,
  beatsABar: 4,
  stepsABeat: 2,
  first: {
    chords: 'Cm | Ab | Bb | Cm | Cm | Fm | Ab | G',
    tune: `C4 D4 G4:4 Eb4:2 | Ab4:6 G4 Ab4 | Bb4:3 Ab4 F4:2 D4:2 | G4:6 -:2 |
           C4 D4 G4:4 C5:2 | C5:3 Bb4 Ab4:4 | Eb4:2 Ab4:2 C5:3 Ab4 | G4:6 -:2`,
  },
  second: {
    chords: 'Eb | Bb | Fm | Cm | Ab | Eb | Gsus4 | G',
    tune: `Eb5:4 Bb4:4 | D5:3 C5 Bb4:4 | Ab4:2 C5:2 F5:4 | Eb5:3 D5 C5:4 |
           C5:4 Eb5:4 | Bb4:3 Ab4 G4:4 | C5:4 D5:4 | B4:6 -:2`,
  },
  voices: ['horn', 'shawm'],
  ostinato: figure('lute', '1! - 5 8 - 5 8 5?'),
  company: [drums('taiko', 'x:6 x?:2 | x:4 x?:4', { db: -6 }), drums('anvil', '-:8 | -:4 x?:4', { db: -10 })],
});

/** G Mixolydian, lilting. */
const grass = hymn({
  tonic: 'G',
  beatsAMinute: 58,
  beatsABar: 2,
  stepsABeat: 3,
  first: {
    chords: 'G | Em | F | C | G | Em | F | G',
    tune: `G4 A4 D5 B4:3 | E5:4 D5 B4 | C5:2 A4 F5:3 | E5:5 - |
           G4 A4 D5 G5:3 | G5:2 E5 B4:3 | A4:2 C5 F5:2 E5 | D5:5 -`,
  },
  second: {
    chords: 'C | G | Am | Em | F | C | Dm | G',
    tune: `E5:2 G5 E5:2 C5 | D5:3 B4:3 | C5:2 E5 A5:3 | G5:5 - |
           A5:2 G5 F5:3 | G5:2 E5 C5:3 | D5:2 F5 A4:3 | B4:5 -`,
  },
  voices: ['recorder', 'harp'],
  ostinato: figure('marimba', '1 5? 8 10:2 8?', { from: 'E3' }),
  company: [drums('frameDrum', 'x:3 x?:3', { db: -6 }), drums('shaker', '-:2 x? -:2 x?', { db: -6 })],
});

/** F sharp minor, in threes and a two. */
const lightning = hymn({
  tonic: 'F#',
  beatsAMinute: 112,
  beatsABar: 4,
  stepsABeat: 2,
  first: {
    chords: 'F#m | D | E | C#m | F#m | Bm | D | C#',
    tune: `F#4 G#4 C#5:3 A4:3 | D5:6 -:2 | B4:3 G#4:3 E5:2 | C#5:6 -:2 |
           F#4 G#4 C#5:3 F#5:3 | F#5:3 D5:3 B4:2 | A4:3 D5:3 F#5:2 | G#5:6 -:2`,
  },
  second: {
    chords: 'A | E | Bm | F#m | D | A | C#sus4 | C#',
    tune: `E5:3 A5:3 E5:2 | G#5:3 E5:3 B4:2 | D5:3 F#5:3 B5:2 | A5:6 -:2 |
           A5:3 F#5:3 D5:2 | E5:3 C#5:3 A4:2 | F#5:6 G#5:2 | F5:6 -:2`,
  },
  voices: ['piano', 'violins'],
  ostinato: figure('spiccato', '1! 5? 8? 1! 5? 10? 8! 5?', { from: 'E3', db: -2 }),
  company: [drums('rim', 'x:3 x:3 x?:2', { db: -9 }), drums('tom', 'x:8 | x:6 x?:2', { db: -7 })],
});

/** E flat Lydian, high and unhurried. */
const wind = hymn({
  tonic: 'Eb',
  beatsAMinute: 74,
  beatsABar: 4,
  stepsABeat: 2,
  first: {
    chords: 'Eb | Cm | F | Bb | Eb | Gm | F | Bb',
    tune: `Eb5 F5 Bb5:4 G5:2 | C6:6 G5:2 | A5:3 G5 F5:4 | D5:6 -:2 |
           Eb5 F5 Bb5:4 G5:2 | D6:4 Bb5:4 | C6:3 A5 F5:4 | F5:6 -:2`,
  },
  second: {
    chords: 'Cm | Gm | Eb | Bb | Cm | Eb | Fsus4 | F',
    tune: `G5:4 Eb5:4 | D5:3 G5 Bb5:4 | Bb5:3 A5 G5:4 | F5:8 |
           Eb5:2 G5:2 C6:4 | Bb5:4 G5:4 | Bb5:4 C6:4 | A5:6 -:2`,
  },
  voices: ['flute', 'violins'],
  ostinato: figure('harp', '1:.5 5:.5 8:.5 10:.5 12 15:3 12? 10?'),
  company: [answer('horn', '3:4 5:4', { from: 'F3' })],
});

/** A minor, over a bass that walks downstairs. */
const descent = hymn({
  tonic: 'A',
  beatsAMinute: 96,
  beatsABar: 3,
  stepsABeat: 2,
  first: {
    chords: 'Am | F | G | Em | F | Dm | Esus4 | E',
    tune: `A4 B4 E5:2 C5:2 | F5:6 | D5:3 C5 B4:2 | G4:6 |
           A4:2 C5:2 F5:2 | F5:3 E5 D5:2 | B4:6 | G#4:4 -:2`,
  },
  second: {
    chords: 'Am | G | F | E | Dm | C | Bb | E',
    tune: `A5:4 E5:2 | G5:4 D5:2 | F5:4 C5:2 | E5:3 D5 B4:2 |
           D5:2 F5:2 A5:2 | G5:4 E5:2 | F5:2 D5:2 Bb4:2 | B4:4 -:2`,
  },
  voices: ['clarinet', 'celesta'],
  ostinato: figure('piano', '12 10 8 5 3 1'),
  company: [bass('cellos', '8:4 5:2', { db: -3 }), drums('timpani', '1?:6 | -:6', { from: 'F2', db: -3 })],
});

/** By the theme of the interior. */
export const DUNGEON_THEMES = { water, fire, grass, lightning, wind, descent };
