import { arms, beats, creatureClip, feet, type Gesture, layered, type Motion } from '../kit/creature.ts';
import { type Clip, easeIn, easeOut, pulse, wave } from '../kit/index.ts';

/** The guard that every attack starts and ends in. */
export const BOXING: Gesture = {
  hips: [0, -0.04, 0],
  lean: [5, 0, 0],
  armL: [42, -24, 12, 18, 0, 0],
  armR: [30, -28, 16, 22, 0, 0],
  ...feet([0.04, 0, 0, 0]),
};

/** Rears back on one leg with its right fist swelling, then drives it straight out. */
const straightPunch = beats(
  [0, BOXING],
  [0.04, { ...BOXING, stretch: -0.05 }],
  [
    0.17,
    {
      hips: [-0.06, 0, -0.12],
      lean: [-9, -24, -5],
      bend: [-5, -22, -4],
      nod: [6, 24, 0],
      armR: [-28, 18, 30, 10, 0.08, 0.4],
      armL: [50, -10, 20, -30, 0, 0],
      footL: [0.04, 0.16, 0.12, -25],
    },
    easeOut,
  ],
  [
    0.31,
    {
      hips: [-0.08, 0.03, -0.17],
      lean: [-14, -32, -7],
      bend: [-6, -28, -5],
      nod: [9, 30, 0],
      stretch: 0.05,
      armR: [-40, 24, 40, 14, 0.12, 0.62],
      armL: [52, -4, 20, -40, 0, 0],
      footL: [0.05, 0.28, 0.16, -35],
    },
  ],
  [
    0.37,
    {
      hips: [0, -0.08, 0.2],
      lean: [15, 24, 0],
      bend: [6, 26, 0],
      nod: [-10, -26, 0],
      armR: [42, 16, 0, -76, 0.06, 0.5],
      armL: [-15, -30, 40, 20, 0, 0],
      footL: [0.04, 0, 0.36, 0],
      footR: [0, 0.04, -0.08, 30],
    },
    easeIn,
  ],
  [
    0.55,
    {
      hips: [0, -0.12, 0.26],
      lean: [20, 30, 0],
      bend: [8, 30, 0],
      nod: [-8, -24, 0],
      stretch: -0.05,
      armR: [36, 22, 0, -80, 0.1, 0.42],
      armL: [-25, -30, 45, 20, 0, 0],
      footL: [0.04, 0, 0.36, 0],
      footR: [0, 0.04, -0.08, 35],
    },
    easeOut,
  ],
  [
    0.72,
    {
      hips: [0, -0.1, 0.2],
      lean: [16, 24, 0],
      bend: [6, 22, 0],
      nod: [-4, -16, 0],
      armR: [40, 4, 0, -56, 0.04, 0.2],
      armL: [-5, -30, 35, 20, 0, 0],
      footL: [0.04, 0, 0.36, 0],
    },
  ],
  [0.87, { ...BOXING, hips: [0, -0.04, 0.08], footL: [0.04, 0.1, 0.16, 0] }],
  [1, BOXING],
);

const HAMMERED: Gesture = {
  hips: [0, -0.14, 0.16],
  lean: [26, -18, 0],
  bend: [20, -22, -8],
  nod: [-14, 20, 0],
  armL: [54, 22, 0, -74, 0.08, 0.6],
  armR: [-25, -5, 30, 0, 0, 0],
  footR: [0.06, 0, 0.32, 0],
  footL: [0.04, 0.04, -0.08, 30],
};
/** Stretches its left fist as high as it will go, and brings it down like a mallet. */
const hammerPunch = beats(
  [0, BOXING],
  [0.05, { ...BOXING, stretch: -0.1 }],
  [
    0.18,
    {
      hips: [0, 0.04, -0.08],
      lean: [-8, 16, 7],
      bend: [-8, 12, 12],
      nod: [8, -14, -8],
      stretch: 0.08,
      armL: [-5, 52, -15, -35, 0.2, 0.5],
      armR: [40, -25, 20, 0, 0, 0],
      footR: [0.04, 0.12, 0.08, -20],
    },
    easeOut,
  ],
  [
    0.3,
    {
      hips: [0, 0.08, -0.12],
      lean: [-14, 22, 9],
      bend: [-12, 16, 14],
      nod: [12, -18, -10],
      stretch: 0.14,
      armL: [-14, 52, -28, -40, 0.22, 0.75],
      armR: [44, -20, 20, 0, 0, 0],
      footR: [0.06, 0.26, 0.14, -30],
    },
  ],
  [
    0.34,
    {
      hips: [0, 0.04, 0.04],
      lean: [6, 0, 4],
      bend: [4, -4, 6],
      stretch: 0.12,
      armL: [50, 62, 0, -50, 0.2, 0.75],
      armR: [10, -15, 25, 0, 0, 0],
      footR: [0.06, 0.16, 0.26, -15],
    },
    easeIn,
  ],
  [0.38, HAMMERED],
  [0.5, layered(HAMMERED, { stretch: -0.13, lean: [6, 0, 0] }), easeOut],
  [0.62, HAMMERED],
  [0.74, layered(HAMMERED, { lean: [-4, 0, 0], armL: [0, -8, 0, 10, -0.1, -0.35] })],
  [0.88, { ...BOXING, lean: [-5, 0, 0], footR: [0.04, 0.1, 0.12, 0] }],
  [1, BOXING],
);

/** Blows itself up like a balloon, and lets it all go at once. */
const volley = beats(
  [0, BOXING],
  [0.06, { stretch: -0.1, lean: [10, 0, 0], ...arms([45, -30, 20, 25, 0, 0]) }],
  [
    0.19,
    {
      lean: [-8, 0, 0],
      bend: [-6, 0, 0],
      puff: 0.26,
      flare: 0.06,
      bloom: 0.15,
      ...arms([-12, 12, -10, -12, 0, 0]),
      ...feet([0.06, 0, 0, 0]),
    },
    easeOut,
  ],
  [
    0.32,
    {
      hips: [0, 0.05, -0.06],
      lean: [-13, 0, 0],
      bend: [-8, 0, 0],
      puff: 0.48,
      flare: 0.08,
      bloom: 0.3,
      ...arms([-24, 20, -20, -24, 0, 0]),
      ...feet([0.06, 0.03, 0, 22]),
    },
  ],
  [
    0.38,
    {
      hips: [0, -0.06, 0.06],
      lean: [14, 0, 0],
      bend: [10, 0, 0],
      nod: [-12, 0, 0],
      puff: -0.2,
      stretch: 0.08,
      ...arms([58, 4, 0, -72, 0.14, 0.2]),
      ...feet([0.06, 0, 0, 0]),
    },
    easeIn,
  ],
  [
    0.55,
    {
      hips: [0, -0.08, -0.1],
      lean: [8, 0, 0],
      bend: [10, 0, 0],
      puff: -0.24,
      ...arms([52, -4, 0, -66, 0.08, 0.1]),
      ...feet([0.06, 0, 0, 0]),
    },
  ],
  [
    0.72,
    { ...BOXING, bend: [12, 0, 0], puff: -0.1, stretch: -0.06, bloom: -0.2, ...arms([20, -42, 30, -10, 0, -0.1]) },
  ],
  [0.88, { ...BOXING, puff: 0.06 }],
  [1, BOXING],
);

const straining: Motion = (phase) => ({ bend: [0, 0, 1.8 * wave(phase, 15) * pulse(phase, 0.14, 0.29, 0.34)] });

const MOVE = { seconds: 1.4, frames: 60 };

export const attacks: Record<string, Clip> = {
  attack1: creatureClip(MOVE, straightPunch, straining),
  attack2: creatureClip(MOVE, hammerPunch, straining),
  needles: creatureClip(MOVE, volley, straining),
};
