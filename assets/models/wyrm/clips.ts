import { smoothstep } from '../../../src/core/maths.ts';
import { type Clip, easeIn, easeOut, pulse, wave } from '../kit/index.ts';
import { ATTACKS, EXULTANT, GATHERED } from './attacks.ts';
import { beating, FLYING, type Gesture, keys, REARED, wyrmClip } from './stance.ts';

const watching = (phase: number): Gesture => ({
  chest: [0.12 * wave(phase), 2.9 + 0.1 * wave(phase, 1, 0.2), 0.7],
  look: [18 + 3 * wave(phase, 1, 0.4), 5 * wave(phase, 1, 0.6), 0],
  wing: [-18 + 7 * wave(phase, 1, 0.3), 38 + 3 * wave(phase), 22, 14 + 6 * wave(phase, 1, 0.45), 0],
  crest: 1 + 0.06 * wave(phase, 2),
});

function slither(strideMetres: number, seconds: number, chestMetres: number): Clip {
  return wyrmClip({ seconds, loop: true, strideMetres, frames: 24 }, (phase) => ({
    ...REARED,
    chest: [0.25 * wave(phase), chestMetres, 1.1],
    neckRise: [70, 95, 70, 10],
    tailRise: [70, 22, 0, 0, 0, -15],
    tailYaw: [0, 0, 15, 25, 20, 10],
    wing: [5 + 8 * wave(phase), 15, 26, 10, 0],
    ripple: [34, 0],
  }));
}

/** Curled up under its wings, with its lights out. */
const ASLEEP: Gesture = {
  chest: [0.6, 0.95, 0.6],
  neckRise: [5, 8, -10, -15],
  neckYaw: [0, -25, -60, -85],
  tailRise: [5, 4, 0, 0, 0, 0],
  tailYaw: [0, 50, 115, 175, 235, 290],
  look: [8, -95, 12],
  jaw: 0,
  crest: 0.75,
  halo: 0,
  wing: [8, -22, 44, -18, 0],
  ripple: [0, 0],
};

const RECOILING: Gesture = {
  chest: [0.2, 3.1, -0.3],
  neckRise: [108, 125, 110, 70],
  tailRise: [108, 28, 0, 0, 0, -50],
  look: [-45, 20, 20],
  jaw: 34,
  crest: 1.4,
  wing: [-45, 36, 6, -14, 0],
};

/** Flat on the ground, with its wings fallen open. */
const SPRAWLED: Gesture = {
  chest: [-1, 0.8, -0.6],
  neckRise: [0, 6, -8, -8],
  neckYaw: [-10, 15, 60, 95],
  tailRise: [0, 0, 0, 0, 0, 0],
  tailYaw: [-10, -50, -110, -150, -130, -90],
  look: [4, 112, -28],
  jaw: 16,
  crest: 0.75,
  halo: 0,
  wing: [-6, 4, 16, -6, 0],
  ripple: [2, 0],
};
const STIRRING: Gesture = {
  ...SPRAWLED,
  chest: [-1, 0.95, -0.6],
  neckRise: [6, 22, 6, -10],
  tailRise: [6, 0, 0, 0, -8, -35],
  look: [8, 85, -10],
  wing: [8, 4, 18, -16, 0],
};
const FLAILING: Gesture = {
  ...RECOILING,
  tailRise: [108, 60, 0, -35, -50, -60],
  tailYaw: [0, 20, 60, 100, 120, 110],
  ripple: [25, 15],
};
const THROWN: Gesture = {
  ...SPRAWLED,
  chest: [-0.8, 1, -0.6],
  neckRise: [10, 45, 60, 50],
  tailRise: [10, -10, -25, -35, -45, -50],
  wing: [65, 10, 8, 25, 0],
  look: [-35, 60, -20],
  jaw: 36,
};

export const CLIPS: Record<string, Clip> = {
  idle: wyrmClip({ seconds: 3, loop: true, frames: 24 }, (phase) => ({ ...REARED, ...watching(phase) })),
  walk: slither(3.5, 1.6, 2.6),
  run: slither(5, 1.2, 2.4),
  fly: wyrmClip(
    { seconds: 2.2, loop: true, frames: 36 },
    beating(() => FLYING, 2),
  ),
  hit: wyrmClip(
    { seconds: 0.8, frames: 16 },
    keys(REARED, [0, {}], [0.2, RECOILING, easeOut], [0.45, RECOILING], [1, {}]),
  ),
  stunned: wyrmClip(
    { seconds: 1.4, loop: true, frames: 12 },
    keys(REARED, [0, SPRAWLED], [0.5, STIRRING], [1, SPRAWLED]),
  ),
  dormant: wyrmClip({ seconds: 0.2 }, () => ({ ...REARED, ...ASLEEP })),
  entrance: wyrmClip(
    { seconds: 4, frames: 64 },
    keys(
      REARED,
      [0, ASLEEP],
      [0.16, { ...ASLEEP, neckRise: [15, 50, 50, 10], tailRise: [15, 4, 0, 0, 0, -30], look: [10, -30, 0], halo: 0.3 }],
      [0.38, GATHERED],
      [0.5, { ...GATHERED, chest: [0, 2.5, 0.3], wing: [-62, 62, 22, -36, 0] }],
      [0.6, EXULTANT, easeOut],
      [0.84, { ...EXULTANT, look: [-10, 0, 0], neckRise: [95, 100, 75, 25], jaw: 44 }],
      [1, {}],
    ),
  ),
  roar: wyrmClip(
    { seconds: 1.8, frames: 32 },
    keys(
      REARED,
      [0, {}],
      [0.4, GATHERED],
      [0.56, EXULTANT, easeOut],
      [0.8, { ...EXULTANT, look: [-20, 10, 8] }],
      [1, {}],
    ),
  ),
  toppled: wyrmClip(
    { seconds: 4, frames: 72 },
    keys(
      REARED,
      [0, RECOILING],
      [0.04, THROWN, easeIn],
      [0.08, SPRAWLED, easeIn],
      [0.11, STIRRING, easeOut],
      [0.17, SPRAWLED],
      [0.4, STIRRING],
      [0.55, SPRAWLED],
      [0.72, STIRRING],
      [0.8, SPRAWLED],
      [0.92, GATHERED],
      [1, {}],
    ),
  ),
  rise: wyrmClip(
    { seconds: 2.2, frames: 44 },
    beating(
      keys(
        REARED,
        [0, {}],
        [0.22, { ...GATHERED, wing: [55, 25, 4, 20, 0] }],
        [
          0.4,
          {
            ...EXULTANT,
            tailRise: [95, 75, 40, 10, 0, 0],
            tailYaw: [0, 10, 70, 130, 180, 220],
            wing: [-40, 15, 0, -10, 0],
          },
          easeOut,
        ],
        [0.7, { ...FLYING, neckRise: [65, 80, 60, 20], tailRise: [65, 55, 40, 20, 10, 0] }],
        [1, FLYING],
      ),
      3,
      (phase) => smoothstep(0.35, 0.6, phase),
    ),
  ),
  fall: wyrmClip(
    { seconds: 1, frames: 20 },
    keys(
      REARED,
      [0, FLYING],
      [0.25, FLAILING, easeOut],
      [0.7, { ...FLAILING, wing: [55, 20, 10, 25, 0] }],
      [1, RECOILING],
    ),
  ),
  dead: wyrmClip(
    { seconds: 4.5, frames: 80 },
    beating(
      keys(
        REARED,
        [0, {}],
        [0.07, RECOILING, easeOut],
        [0.2, { ...GATHERED, spin: 25 }],
        [
          0.48,
          {
            ...EXULTANT,
            chest: [0, 5, -1],
            tailRise: [95, 80, 55, 30, 10, 0],
            look: [-75, 0, 0],
            halo: 1.8,
            spin: -20,
          },
        ],
        [
          0.58,
          {
            ...EXULTANT,
            chest: [0, 5.2, -1],
            tailRise: [95, 80, 55, 30, 10, 0],
            look: [-80, 0, 0],
            halo: 2.4,
            spin: -25,
          },
        ],
        [0.61, { ...FLAILING, chest: [0, 5, -1], halo: 0, spin: -25 }],
        [0.76, THROWN, easeIn],
        [0.82, SPRAWLED, easeIn],
        [0.87, STIRRING, easeOut],
        [1, { ...SPRAWLED, jaw: 4, ripple: [0, 0] }],
      ),
      5,
      (phase) => pulse(phase, 0.18, 0.32, 0.52),
    ),
  ),
  ...ATTACKS,
};
