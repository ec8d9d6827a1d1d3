import type { Part, Score } from '../../../src/content/sounds.ts';
import { answer, bass, chords, drums, figure, melody, section } from './parts.ts';

/** All are written in D, and played in the key of the theme that they break into. */
function stinger(db: number, beatsAMinute: number, harmony: string, ...parts: Part[]): Score {
  return { tonic: 'D', beatsAMinute, beatsABar: 4, stepsABeat: 2, db, form: [section(harmony, parts)] };
}

const SWEEP = '1:.5 5:.5 8:.5 10:.5 12:.5 15:5.5';
const TWO_CHORDS = '1 5 8 10 1 5 8 10';

export const STINGERS = {
  cleared: stinger(
    1,
    152,
    'Bb C | D',
    melody('brass', 'F4 Bb4 D5:2 G4 C5 E5:2 | F#5:6 -:2'),
    chords('horn', '*:4 *:4 | *:6 -:2', { db: 3 }),
    drums('timpani', '1:4 1:4 | 1!:8', { from: 'F2' }),
    drums('cymbal', '-:8 | x:8', { db: -8 }),
  ),
  triumph: stinger(
    0,
    112,
    'D | G | Bb C | D',
    melody('brass', 'D4 E4 A4:4 F#4:2 | B4:6 A4 B4 | D5:3 D5 E5:3 E5 | F#5:8'),
    melody('violins', 'D5 E5 A5:4 F#5:2 | B5:6 A5 B5 | Bb5:4 C6:4 | D6:8', { db: -4 }),
    chords('choir', '*:8', { from: 'A3', db: 3 }),
    figure('harp', '1 5 8 10 12 15 12 10'),
    bass('cellos', '1:8'),
    drums('timpani', '1!:8 | 1:6 1? 1? | 1:4 1:3 1? | 1!:8', { from: 'F2' }),
    drums('cymbal', 'x:8 | -:8 | -:8 | x:8', { db: -6 }),
  ),
  fallen: stinger(
    0,
    96,
    'Gm | Dm',
    melody('horn', 'Bb4:3 A4 G4:3 E4 | D4:8'),
    chords('strings', '*:8', { db: 2 }),
    bass('cellos', '1:8'),
    answer('bell', '-:8 | D4:8'),
  ),
  waystone: stinger(
    0,
    108,
    'D | G D',
    melody('celesta', 'D5 E5 A5:4 F#5:2 | B5:4 A5:4'),
    chords('choir', '*:8', { from: 'A3', db: 4 }),
    figure('harp', `${SWEEP} | ${TWO_CHORDS}`),
    bass('bass', '1:8'),
  ),
  vista: stinger(
    0,
    100,
    'Bbmaj7 C | D',
    melody('horn', 'D4 F4 A4:2 G4:2 E4:2 | A4:8'),
    chords('strings', '*:8', { from: 'D4', db: 3 }),
    figure('harp', `${TWO_CHORDS} | ${SWEEP}`),
    bass('cellos', '1:8'),
  ),
  treasure: stinger(
    -2,
    132,
    'D',
    melody('celesta', 'D5:.5 E5:.5 A5:.5 F#5:.5 B5 D6:5'),
    figure('harp', SWEEP),
    chords('strings', '*:6 -:2', { from: 'D4' }),
  ),
  solved: stinger(
    0,
    144,
    'G A | D',
    melody('celesta', 'G5 A5 D6 B5 A5 B5 E6 C#6 | F#6:8'),
    answer('flute', 'B4:4 C#5:4 | D5:5 -:3', { db: 2 }),
    figure('harp', `${TWO_CHORDS} | ${SWEEP}`),
  ),
  friend: stinger(
    1,
    126,
    'D G | A D',
    melody('recorder', 'D5 E5 A5 F#5 B5:3 A5 | E5:2 A5:2 F#5:4'),
    figure('lute', '1 5 8 5 1 5 8 5 | 1 5 8 5 8:4'),
    bass('bass', '1:4 1:4'),
    drums('tambourine', '-:2 x:4 x:2 | -:2 x:2 x:4', { db: -6 }),
  ),
};
