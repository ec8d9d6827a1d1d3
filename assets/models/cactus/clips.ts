import {
  arms,
  beats,
  creatureClip,
  cycle,
  feet,
  type Gait,
  type Gesture,
  layered,
  type Motion,
  reeling,
  stepping,
} from '../kit/creature.ts';
import { type Clip, easeIn, easeOut, pulse, wave } from '../kit/index.ts';

const WALK: Gait = { strideMetres: 0.95, groundShare: 0.56, liftMetres: 0.13 };
const RUN: Gait = { strideMetres: 1.75, groundShare: 0.36, liftMetres: 0.24 };
const SIDESTEP: Gait = { strideMetres: 0.7, groundShare: 0.5, liftMetres: 0.11, way: 'left' };

/** One arm up and one down, like any harmless cactus. */
const POSING: Gesture = { armL: [0, 4, 0, 0, 0, 0], armR: [4, -14, 10, 8, 0, -0.08] };
const BOXING: Gesture = {
  hips: [0, -0.04, 0],
  lean: [5, 0, 0],
  armL: [42, -24, 12, 18, 0, 0],
  armR: [30, -28, 16, 22, 0, 0],
  ...feet([0.04, 0, 0, 0]),
};

const breathing: Motion = (phase) => ({
  puff: 0.018 * wave(phase, 2),
  stretch: 0.012 * wave(phase, 2, 0.1),
  bloom: 0.04 * wave(phase, 2, 0.25),
  ...arms([0, 3 * wave(phase, 2, 0.2), 0, 0, 0, 0]),
});

const glancing = (degrees: number): Gesture =>
  layered(POSING, {
    lean: [0, degrees * 0.25, 0],
    bend: [2, degrees * 0.45, -degrees * 0.06],
    nod: [0, degrees * 0.3, 0],
  });
const FLEXING: Gesture = { stretch: 0.05, bend: [-6, 0, 0], puff: 0.05, ...arms([0, 14, 0, 16, 0, 0.14]) };
const lookingAround = beats(
  [0.16, POSING],
  [0.24, glancing(42)],
  [0.36, glancing(46)],
  [0.46, glancing(-42)],
  [0.58, glancing(-46)],
  [0.68, { ...POSING, stretch: -0.03 }],
  [0.76, FLEXING],
  [0.83, FLEXING],
  [0.94, POSING],
);

const weaving: Motion = (phase) => ({
  hips: [0.035 * wave(phase), 0.02 * wave(phase, 2), 0],
  stretch: 0.02 * wave(phase, 2),
  lean: [0, 7 * wave(phase), -2 * wave(phase)],
  bend: [0, 0, 4 * wave(phase, 1, 0.15)],
  armL: [8 * wave(phase), 6 * wave(phase, 2, 0.2), 8 * wave(phase), 0, 0, 0],
  armR: [-8 * wave(phase), 6 * wave(phase, 2, 0.2), -8 * wave(phase), 0, 0, 0],
});

const lumbering: Motion = (phase) => ({
  hips: [0.06 * wave(phase), -0.02 + 0.02 * wave(phase, 2, 0.3), 0],
  lean: [2, -8 * wave(phase, 1, -0.25), -4 * wave(phase)],
  bend: [0, 14 * wave(phase, 1, -0.25), 4 * wave(phase, 1, 0.15)],
  stretch: 0.02 * wave(phase, 2, 0.35),
  armL: [8 - 16 * wave(phase, 1, -0.25), -16 + 4 * wave(phase, 2), 12, 10, 0, 0],
  armR: [8 + 16 * wave(phase, 1, -0.25), -16 + 4 * wave(phase, 2), 12, 10, 0, 0],
});

const stomping: Motion = (phase) => ({
  hips: [0.04 * wave(phase), 0.01 + 0.06 * wave(phase, 2, 0.58), 0],
  lean: [13, -8 * wave(phase, 1, -0.25), -4 * wave(phase)],
  bend: [-3 + 3 * wave(phase, 2, 0.2), 20 * wave(phase, 1, -0.25), 3 * wave(phase, 1, 0.15)],
  nod: [-6, -8 * wave(phase, 1, -0.25), 0],
  stretch: 0.05 * wave(phase, 2, 0.55),
  armL: [20 - 32 * wave(phase, 1, -0.25), -28, 35 + 25 * wave(phase, 1, -0.25), 15, 0, 0.05],
  armR: [20 + 32 * wave(phase, 1, -0.25), -28, 35 - 25 * wave(phase, 1, -0.25), 15, 0, 0.05],
});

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
      armR: [48, 4, 0, -84, 0.3, 0.6],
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
      armR: [44, 0, 0, -88, 0.36, 0.5],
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
      armR: [44, -12, 0, -60, 0.12, 0.2],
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
  armL: [56, -4, 0, -84, 0.28, 0.7],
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
      armL: [-14, 60, -28, -36, 0.3, 0.8],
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
      armL: [50, 56, 0, -55, 0.34, 0.8],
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

const recoil = beats(
  [0, { lean: [-6, 0, 0], bend: [12, 0, 0], hips: [0, 0, -0.1], stretch: -0.08, ...arms([40, -10, 30, -20, 0, 0]) }],
  [
    0.24,
    {
      hips: [0, 0.02, -0.12],
      lean: [-16, 10, 4],
      bend: [-12, 0, 4],
      nod: [-10, 0, 0],
      stretch: 0.06,
      ...arms([5, 18, -20, -30, 0.04, 0]),
      footL: [0.04, 0.2, 0.18, -35],
    },
    easeOut,
  ],
  [0.58, { ...BOXING, lean: [2, 0, -3], bend: [9, 0, -3], nod: [8, 0, 0], stretch: -0.07 }],
  [0.8, { ...BOXING, bend: [-3, 0, 0] }],
  [1, BOXING],
);

const FELLED: Gesture = {
  shift: [0, 0.26, 0.55],
  tumble: [-86, 10, 0],
  ...arms([-12, -5, -10, -25, 0, 0]),
  ...feet([0.08, 0, 0, -10]),
};
/** Teeters, and goes over like a felled tree. */
const toppling = beats(
  [0, { bend: [12, 0, 0], stretch: -0.08, ...arms([40, -10, 30, -20, 0, 0]) }],
  [
    0.2,
    {
      tumble: [-10, 4, 0],
      bend: [-8, 0, 0],
      stretch: 0.08,
      ...arms([0, 25, -20, -30, 0.04, 0]),
      footL: [0.04, 0.18, 0.16, -30],
    },
    easeOut,
  ],
  [0.58, { ...FELLED, bend: [10, 0, 0], ...arms([55, 0, 30, -40, 0.04, 0]), ...feet([0.06, 0, 0.1, -20]) }, easeIn],
  [
    0.72,
    {
      ...FELLED,
      shift: [0, 0.44, 0.55],
      tumble: [-90, 10, 0],
      bend: [6, 0, 0],
      ...arms([20, 0, 20, -20, 0, 0]),
      ...feet([0.08, 0, 0.22, -35]),
    },
    easeOut,
  ],
  [0.86, { ...FELLED, puff: 0.04 }, easeIn],
  [1, { ...FELLED, bloom: -0.25 }],
);

const wilting: Motion = (phase) => ({
  hips: [0, -0.06, 0],
  bend: [8, 0, 0],
  bloom: -0.15,
  armL: [10, -35, 130 + 14 * wave(phase), -35, 0, 0],
  armR: [10, -35, 130 - 14 * wave(phase), -35, 0, 0],
  ...feet([0.06, 0, 0, 0]),
});

const MOVE = { seconds: 1.4, frames: 60 };

export const clips: Record<string, Clip> = {
  idle: creatureClip({ seconds: 7, loop: true, frames: 84 }, lookingAround, breathing),
  ready: creatureClip({ seconds: 1.3, loop: true, frames: 24 }, () => BOXING, weaving),
  walk: creatureClip(cycle(WALK, 1), stepping(WALK), lumbering),
  run: creatureClip(cycle(RUN, 2.8), stepping(RUN), stomping),
  sidestep: creatureClip(cycle(SIDESTEP, 1), stepping(SIDESTEP), () => BOXING, weaving),
  attack1: creatureClip(MOVE, straightPunch, straining),
  attack2: creatureClip(MOVE, hammerPunch, straining),
  needles: creatureClip(MOVE, volley, straining),
  hit: creatureClip({ seconds: 0.5, frames: 20 }, recoil),
  stunned: creatureClip({ seconds: 1.6, loop: true, frames: 20 }, wilting, reeling(6)),
  dead: creatureClip({ seconds: 0.85 }, toppling),
};
