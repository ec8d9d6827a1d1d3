import type { Part, Score } from '../../../src/content/sounds.ts';
import { answer, bass, chords, drums, figure, melody, section } from './parts.ts';

/** A crash on the first of four bars. */
const crash = (barSteps: number): Part => drums('cymbal', `x:${barSteps}${` | -:${barSteps}`.repeat(3)}`, { db: -7 });

/** D minor, in two threes and a two. */
export function battle(): Score {
  const first = {
    chords: 'Dm | Bb | C | Dm | Dm | Bb | Gm | A',
    tune: `D4 E4 A4:4 F4:2 | Bb4:6 A4 Bb4 | C5:3 Bb4 G4:2 E4:2 | A4:6 -:2 |
           D4 E4 A4:4 F4:2 | D5:6 C5 Bb4 | Bb4:3 A4 G4:2 D5:2 | C#5:6 -:2`,
    over: '-:8 | -:2 D5 F5 Bb5:2 F5:2 | G5:8 | - D5 E5 F5 A5:2 D6:2 | A5:8 | F5:4 Bb5:4 | G5:4 Bb5:4 | A5:2 E5 G5 A5:4',
  };
  const second = {
    chords: 'Gm | Dm | Bb | F | Gm | Dm | Eb | A',
    tune: `D5:3 G5:3 Bb5:2 | A5:3 F5:3 D5:2 | F5:3 Bb5:3 D6:2 | C6:6 A5:2 |
           Bb5:3 A5 G5:2 D5:2 | F5:3 E5 D5:2 A5:2 | G5:3 Bb5:3 G5:2 | A5:4 E5:2 C#5:2`,
  };
  const chase = {
    chords: 'Dm | Dm | F | F | Gm | Gm | Bb | A',
    tune: 'D5 E5 A5:2 F5:4 | -:8 | F5 G5 C6:2 A5:4 | -:8 | G5 A5 D6:2 Bb5:4 | -:8 | Bb5:3 F5:3 D5:2 | E5:3 A5:3 C#6:2',
    echo: '-:8 | D4 E4 A4:2 F4:4 | -:8 | F4 G4 C5:2 A4:4 | -:8 | G4 A4 D5:2 Bb4:4 | F4:8 | E4:8',
  };
  const drive = [
    figure('spiccato', '8! 5 1 8! 5 1 10! 8', { from: 'D3', db: 1 }),
    bass('cellos', '1:2 - 1:2 - 1 8'),
    drums('taiko', 'x!:3 x:3 x:2'),
  ];
  const kit = [
    drums('snare', '-:2 x:3 x? x:2 | -:2 x:3 x? x x? | -:2 x:3 x? x:2 | -:2 x:2 x?:.5 x?:.5 x x:.5 x:.5 x!', {
      db: -4,
    }),
    drums('shaker', 'x x? x x? x x? x x?', { db: -10 }),
    crash(8),
  ];
  const stabs = chords('brass', '* -:2 * -:2 * -', { db: 3 });
  const toms = drums('tom', '- x? x? - x? x? - x | - x? x? - x x:.5 x:.5 x x', { db: -3 });
  return {
    tonic: 'D',
    beatsAMinute: 148,
    beatsABar: 4,
    stepsABeat: 2,
    db: -0.5,
    opening: section(
      'Dm | Dm',
      drive,
      toms,
      chords('brass', '*!:2 -:6 | -:8', { db: 5 }),
      drums('cymbal', 'x:8 | -:8', { db: -6 }),
    ),
    form: [
      section(first.chords, melody('brass', first.tune), drive, kit),
      section(first.chords, melody('horn', first.tune), answer('violins', first.over, { db: 2 }), drive, kit),
      section(second.chords, melody('violins', second.tune), stabs, drive, kit),
      section(
        chase.chords,
        melody('flute', chase.tune, { db: -1 }),
        answer('horn', chase.echo, { db: 5 }),
        drive,
        toms,
      ),
      section(
        second.chords,
        melody('brass', second.tune, { octaves: -1 }),
        chords('choir', '*:8', { from: 'D4', db: 2 }),
        drive,
        kit,
      ),
    ],
  };
}

/** C minor with a flattened second: slow hammers, and the motif in the low brass. */
export function golem(): Score {
  const first = {
    chords: 'Cm | Ab | Cm | Db | Cm | Fm | Db | G',
    tune: `C4 D4 G4:4 Eb4:2 | Ab4:6 -:2 | G4:3 Eb4:3 C4:2 | Db4:6 -:2 |
           C4 D4 G4:4 Eb4:2 | Ab4:3 C5:3 Ab4:2 | F4:3 Ab4:3 Db5:2 | B4:4 G4:4`,
  };
  const second = {
    chords: 'Fm | Cm | Ab | G | Fm | Cm | Db | G',
    tune: `F5 G5 C6:4 Ab5:2 | G5:6 Eb5:2 | Eb5:3 Ab5:3 C6:2 | B5:4 D5:4 |
           Ab5:3 G5 F5:2 C5:2 | Eb5:3 D5 C5:2 G5:2 | Ab5:3 F5:3 Db5:2 | D5:4 B4:4`,
  };
  const hammers = [
    bass('brass', '1!:2 - 1 -:2 1 1?', { from: 'C2', db: 1 }),
    drums('taiko', 'x!:3 x:3 x x?', { db: 1 }),
    drums('anvil', '-:4 x:4 | -:4 x:3 x?', { db: -5 }),
  ];
  const grind = figure('spiccato', '1!:.5 1:.5 1 5 1!:.5 1:.5 1 5 8! 5', { from: 'F3' });
  const toms = drums('tom', '-:2 x?:3 x?:3 | -:2 x?:2 x:.5 x?:.5 x x:.5 x?:.5 x!', { db: -2 });
  const choir = chords('choir', '*:8', { from: 'C4', db: 3 });
  return {
    tonic: 'C',
    beatsAMinute: 108,
    beatsABar: 4,
    stepsABeat: 2,
    db: -0.5,
    opening: section(
      'Cm | Db',
      choir,
      bass('brass', '1!:8', { from: 'C2' }),
      drums('timpani', '1!:8 | 1:2 1:2 1 1 1! 1!', { from: 'F2' }),
      answer('bell', 'C4:8 | Db4:8'),
    ),
    form: [
      section(
        first.chords,
        melody('horn', first.tune),
        melody('brass', first.tune, { octaves: -1, db: -4 }),
        hammers,
        grind,
        crash(8),
      ),
      section(second.chords, melody('violins', second.tune), choir, hammers, grind, toms, crash(8)),
      section(
        'Cm | Cm | Db | Db | Cm | Cm | Ab | G',
        answer('bell', '8:8 | -:4 5:4', { db: 2 }),
        chords('brass', '-:8 | * -:2 * -:2 *:2', { db: 4 }),
        hammers,
        toms,
      ),
      section(
        first.chords,
        melody('brass', first.tune),
        melody('violins', first.tune, { octaves: 1, db: -4 }),
        choir,
        hammers,
        grind,
        toms,
        crash(8),
      ),
    ],
  };
}

const STORM = {
  chords: 'Em | C | Am | B | Em | C | D | B',
  tune: `E4:2 F#4 B4:6 G4:3 | C5:9 B4:2 C5 | E5:6 C5:3 A4:3 | B4:9 -:3 |
         E4:2 F#4 B4:6 G4:3 | E5:9 D5:2 E5 | F#5:6 D5:3 A4:3 | D#5:9 -:3`,
};
const FLIGHT = {
  chords: 'Am | Em | F | C | Am | Em | C | B',
  tune: `A4:2 B4 E5:6 C5:3 | B4:6 G4:3 B4:3 | F5:6 E5:2 D5 C5:3 | E5:9 -:3 |
         A5:6 G5:2 F#5 E5:3 | G5:6 F#5:2 E5 B4:3 | C5:3 E5:3 G5:3 E5:3 | F#5:9 -:3`,
};
/** The meadow's major comes back for the last phase. */
const HOPE = {
  chords: 'G | C | D | Em | G | C | Am | B',
  tune: `G4:2 A4 D5:6 B4:3 | E5:9 D5:2 E5 | F#5:6 D5:3 F#5:3 | G5:9 -:3 |
         G4:2 A4 D5:6 B4:3 | E5:6 G5:6 | A5:6 E5:3 C5:3 | B4:3 D#5:3 F#5:6`,
};
const PHASES = [
  { beatsAMinute: 116, semitones: 0 },
  { beatsAMinute: 128, semitones: 1 },
  { beatsAMinute: 140, semitones: 3 },
];

/** E minor at a gallop. Each phase, from 0, is faster, higher and fuller. */
export function wyrm(phase: number): Score {
  const from = (least: number, ...parts: Part[]): Part[] => (phase >= least ? parts : []);
  const gallop = [
    figure('spiccato', '8! 5 1 10 8 5 8! 5 1 12 10 8', { db: 1 }),
    bass('cellos', '1:2 1 1:2 1 1:2 1 5:2 8', { from: 'C2' }),
    drums('taiko', 'x!:5 x? x:3 x:3'),
    ...from(1, drums('snare', '-:3 x:2 x? -:3 x x? x?', { db: -4 })),
    ...from(2, drums('tom', '- x? x? -:4 x? x? -:3 | - x? x? -:3 x x x x! x x', { db: -3 })),
  ];
  const sky = [
    crash(12),
    chords(phase === 0 ? 'strings' : 'choir', '*:12', { from: 'B3', db: 2 }),
    ...from(2, answer('bell', '8:12', { from: 'C4' })),
  ];
  const lead = (instrument: 'horn' | 'brass' | 'violins', tune: string): Part[] => [
    melody(instrument, tune),
    ...from(
      1,
      instrument === 'violins'
        ? melody('horn', tune, { octaves: -1, db: -4 })
        : melody('violins', tune, { octaves: 1, db: -7 }),
    ),
  ];
  const storm = section(STORM.chords, lead(phase === 0 ? 'horn' : 'brass', STORM.tune), gallop, sky);
  const flight = section(FLIGHT.chords, lead('violins', FLIGHT.tune), gallop, sky);
  const circling = section(
    'Em | F | Em | F | Am | C | B | B',
    gallop,
    chords('brass', '*:2 -:3 * *:2 -:4', { db: 4 }),
    answer('flute', '-:6 5 8 10 12:3', { db: 2 }),
  );
  const hope = section(HOPE.chords, lead('brass', HOPE.tune), gallop, sky);
  return {
    tonic: 'E',
    ...PHASES[phase],
    beatsABar: 4,
    stepsABeat: 3,
    db: -0.5,
    opening: section(
      'Em | B',
      chords('brass', '*!:12', { db: 4 }),
      bass('cellos', '1:12'),
      drums('timpani', '1!:6 1:3 1:3 | 1 1? 1? 1 1? 1? 1 1 1 1! 1 1', { from: 'E2', db: -2 }),
      drums('swell', '-:12 | -:2 x:10', { db: -6 }),
    ),
    form: phase === 2 ? [storm, hope, flight, circling, hope] : [storm, flight, circling],
  };
}
