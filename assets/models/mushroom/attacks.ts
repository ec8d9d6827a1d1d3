import { arms, beats, creatureClip, feet, type Gesture, type Motion, mirrored } from '../kit/creature.ts';
import { type Clip, easeIn, easeOut, pulse, wave } from '../kit/index.ts';

/** Arms hanging. */
export const AT_EASE = arms([12, -38, 0, 0, 0, 0]);
/** The guard that every attack starts and ends in. */
export const FISTS_UP: Gesture = { ...arms([42, -8, 0, 35, 0.02, 0.1]), lean: [4, 0, 0], nod: [-4, 0, 0] };

/** Coils away with a swollen fist, holds, and whips it across. */
const leftSwipe = beats(
  [0, FISTS_UP],
  [0.05, { ...FISTS_UP, stretch: -0.1 }],
  [
    0.17,
    {
      lean: [-10, 34, 12],
      bend: [-4, 16, 6],
      nod: [0, -15, 6],
      stretch: 0.1,
      armL: [-20, 4, 0, 30, 0.24, 0.9],
      armR: [55, -10, 0, 20, 0, 0],
      footL: [0.03, 0.09, -0.06, -20],
    },
    easeOut,
  ],
  [
    0.31,
    {
      lean: [-14, 44, 15],
      bend: [-5, 20, 8],
      nod: [0, -18, 8],
      stretch: 0.14,
      armL: [-28, 6, 0, 35, 0.32, 1.15],
      armR: [60, -5, 0, 20, 0, 0],
      footL: [0.04, 0.13, -0.08, -25],
    },
  ],
  [
    0.37,
    {
      hips: [0, 0, 0.12],
      lean: [14, -26, -4],
      bend: [4, -14, 0],
      nod: [-16, 20, 0],
      armL: [42, 20, 0, 0, 0.34, 1.15],
      armR: [-25, 0, 0, 0, 0, 0],
      footL: [0, 0.02, 0.18, 0],
    },
    easeIn,
  ],
  [
    0.55,
    {
      hips: [0, 0, 0.13],
      lean: [16, -58, -8],
      bend: [4, -24, 0],
      nod: [-8, 10, -10],
      stretch: -0.12,
      armL: [62, 4, 0, 0, 0.22, 0.8],
      armR: [-40, 15, 0, 0, 0.04, 0],
      footL: [0, 0, 0.2, 0],
    },
    easeOut,
  ],
  [0.75, { ...FISTS_UP, hips: [0, 0, 0.06], lean: [8, -30, 0], nod: [0, 0, 8], footL: [0, 0.04, 0.1, 0] }],
  [1, FISTS_UP],
);

/** Sinks as flat as a spring, then throws itself cap first and lands on its belly. */
const headbutt = beats(
  [0, FISTS_UP],
  [0.06, { stretch: 0.14, lean: [-8, 0, 0], ...arms([10, 30, 0, 10, 0.04, 0]) }],
  [
    0.17,
    {
      hips: [0, -0.04, -0.08],
      stretch: -0.34,
      lean: [8, 0, 0],
      flare: 0.06,
      ...arms([-50, 5, 0, 0, 0.08, 0.2]),
      ...feet([0.05, 0, 0, 0]),
    },
  ],
  [
    0.26,
    {
      hips: [0, -0.05, -0.1],
      stretch: -0.42,
      lean: [14, 0, 0],
      flare: 0.08,
      ...arms([-60, 10, 0, 0, 0.1, 0.2]),
      ...feet([0.05, 0, 0, 0]),
    },
  ],
  [
    0.32,
    {
      shift: [0, 0.42, -0.15],
      tumble: [42, 0, 0],
      stretch: 0.3,
      flare: -0.1,
      ...arms([-20, -60, 0, 0, 0.08, 0]),
      ...feet([-0.03, -0.03, 0, 50]),
    },
    easeOut,
  ],
  [
    0.38,
    {
      shift: [0, 0.62, -0.3],
      tumble: [76, 0, 0],
      stretch: 0.18,
      nod: [12, 0, 0],
      ...arms([-20, -65, 0, 0, 0.08, 0]),
      ...feet([0, -0.03, 0, 60]),
    },
  ],
  [
    0.55,
    {
      shift: [0, 0.42, -0.3],
      tumble: [80, 0, 0],
      stretch: -0.16,
      flare: 0.16,
      ...arms([10, 10, 0, 0, 0.08, 0]),
      ...feet([0.04, 0, -0.05, 40]),
    },
  ],
  [
    0.62,
    {
      shift: [0, 0.24, -0.25],
      tumble: [64, 0, 0],
      stretch: -0.1,
      nod: [-24, 0, 0],
      ...arms([30, 10, 0, 0, 0.1, 0]),
      ...feet([0.06, 0, -0.1, 30]),
    },
    easeIn,
  ],
  [
    0.7,
    {
      shift: [0, 0.2, -0.2],
      tumble: [54, 0, 0],
      nod: [-18, 0, 0],
      ...arms([55, 0, 0, 0, 0.1, 0]),
      ...feet([0.04, 0, 0, 10]),
    },
  ],
  [0.8, { shift: [0, 0.12, 0], tumble: [-8, 0, 0], stretch: 0.14, ...arms([0, 30, 0, 0, 0, 0]) }],
  [0.87, { ...FISTS_UP, stretch: -0.16, flare: 0.06 }, easeIn],
  [1, FISTS_UP],
);
const clearingItsHead: Motion = (phase) => ({ nod: [0, 0, 10 * wave(phase, 9) * pulse(phase, 0.8, 0.88, 1)] });

/** Pulls its cap down over its eyes and swells, then bursts upwards and shakes the spores out. */
const sporeBurst = beats(
  [0, FISTS_UP],
  [0.07, { stretch: 0.12, ...arms([20, 50, 0, 20, 0.1, 0.2]) }],
  [
    0.19,
    {
      stretch: -0.22,
      puff: 0.1,
      flare: -0.2,
      nod: [6, 0, 0],
      ...arms([25, 42, 0, 30, 0.1, 0.2]),
      ...feet([0.05, 0, 0, 0]),
    },
  ],
  [
    0.32,
    {
      stretch: -0.33,
      puff: 0.2,
      flare: -0.3,
      nod: [8, 0, 0],
      bloom: 0.3,
      ...arms([25, 42, 0, 30, 0.08, 0.2]),
      ...feet([0.05, 0, 0, 0]),
    },
  ],
  [
    0.39,
    {
      shift: [0, 0.22, 0],
      stretch: 0.32,
      flare: 0.42,
      nod: [-8, 0, 0],
      bloom: 0.4,
      ...arms([0, 5, 0, 0, 0.16, 0.3]),
      ...feet([0.08, 0, 0, 40]),
    },
    easeOut,
  ],
  [
    0.55,
    { shift: [0, 0.26, 0], stretch: 0.14, flare: 0.28, ...arms([0, 20, 0, 0, 0.1, 0.2]), ...feet([0.08, 0.03, 0, 20]) },
  ],
  [0.64, { stretch: -0.16, flare: 0.1, ...arms([0, -10, 0, 0, 0.04, 0]) }, easeIn],
  [0.8, { ...AT_EASE, stretch: 0.04 }],
  [1, FISTS_UP],
);
const shaking: Motion = (phase) => {
  const degrees = 5 * pulse(phase, 0.1, 0.31, 0.36) + 15 * pulse(phase, 0.4, 0.62, 0.95);
  return {
    bend: [0, degrees * wave(phase, 11), degrees * 0.4 * wave(phase, 11)],
    nod: [0, 0, degrees * wave(phase, 11, 0.2)],
  };
};

const MOVE = { seconds: 1.2, frames: 60 };

export const attacks: Record<string, Clip> = {
  attack1: creatureClip(MOVE, leftSwipe),
  attack2: creatureClip(MOVE, mirrored(leftSwipe)),
  attack3: creatureClip(MOVE, headbutt, clearingItsHead),
  spores: creatureClip(MOVE, sporeBurst, shaking),
};
