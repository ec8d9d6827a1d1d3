import { type Clip, easeIn, easeOut, linear } from '../kit/index.ts';
import { feet, type Gesture, golemClip, hands, keys, mirrored } from './stance.ts';

// Each blow lands at phase 0.35, where its move becomes active, and is held long enough to be punished.

export const HUNCHED: Gesture = {
  hips: [0, -0.45, -0.1],
  lean: [10, 0, 0],
  bend: [22, 0, 0],
  nod: [14, 0, 0],
  ...hands([1.1, 1.6, 1.7]),
};

export const BELLOW: Gesture = {
  hips: [0, -0.12, 0.1],
  lean: [-5, 0, 0],
  bend: [-15, 0, 0],
  nod: [-20, 0, 0],
  ...hands([3.3, 5, 0.5]),
  core: 1.3,
};

const RAISING: Gesture = { hips: [0, -0.1, -0.1], bend: [-4, 0, 0], ...hands([1.7, 4, 2.2]) };
const OVERHEAD: Gesture = {
  hips: [0, 0, -0.2],
  lean: [-6, 0, 0],
  bend: [-16, 0, 0],
  nod: [12, 0, 0],
  ...hands([0.8, 6.1, -0.5]),
};
const STRAINING: Gesture = { ...OVERHEAD, bend: [-22, 0, 0], ...hands([0.75, 5.9, -1.2]) };
const FALLING: Gesture = { hips: [0, -0.2, 0.1], lean: [8, 0, 0], bend: [12, 0, 0], ...hands([0.75, 4.6, 3]) };
const SLAMMED: Gesture = {
  hips: [0, -0.6, 0.3],
  lean: [22, 0, 0],
  bend: [32, 0, 0],
  nod: [-30, 0, 0],
  ...hands([0.72, 0.85, 3]),
};
const JARRED: Gesture = { ...SLAMMED, hips: [0, -0.48, 0.25], bend: [26, 0, 0], ...hands([0.75, 1.1, 3]) };

const slam = keys(
  [0, {}],
  [0.05, HUNCHED],
  [0.13, RAISING],
  [0.21, OVERHEAD],
  [0.3, STRAINING],
  [0.33, FALLING, easeIn],
  [0.35, SLAMMED, linear],
  [0.5, JARRED, easeOut],
  [0.58, SLAMMED],
  [0.78, SLAMMED],
  [0.9, HUNCHED],
  [1, {}],
);

const COCKED: Gesture = {
  hips: [-0.3, -0.3, -0.2],
  lean: [4, -18, 0],
  bend: [2, -38, -8],
  nod: [0, 40, 0],
  handR: [3.3, 3, -1.9],
  handL: [0.9, 2.2, 2],
};
const SWEPT: Gesture = {
  hips: [0.35, -0.45, 0.3],
  lean: [12, 22, 0],
  bend: [18, 44, 6],
  nod: [-16, -30, 0],
  handR: [-1.7, 1.6, 2.5],
  handL: [2, 2, -1.6],
};
const SWEEPING: Gesture = {
  hips: [0, -0.55, 0.2],
  lean: [14, 0, 0],
  bend: [20, 0, 8],
  nod: [-24, 0, 0],
  handL: [2.4, 1.8, 0],
};

const swipe = keys(
  [0, {}],
  [0.22, COCKED],
  [0.31, { ...COCKED, bend: [2, -46, -10], handR: [2.9, 3.1, -2.4] }],
  [0.35, { ...SWEEPING, bend: [16, -14, 8], handR: [3.1, 1.5, 2] }, easeIn],
  [0.43, { ...SWEEPING, bend: [20, 20, 8], handR: [0.6, 1.2, 3.5] }, linear],
  [0.55, SWEPT, linear],
  [0.68, { ...SWEPT, bend: [16, 52, 6], handR: [-2.1, 1.9, 2] }, easeOut],
  [1, {}],
);

const HEFTED: Gesture = {
  hips: [-0.2, -0.15, -0.3],
  lean: [-4, -14, 0],
  bend: [-14, -26, -8],
  nod: [8, 34, 0],
  handR: [2.1, 5.3, -1.7],
  handL: [1.4, 3.6, 2.3],
  missile: 1,
};
const DIGGING: Gesture = { ...HUNCHED, bend: [30, 14, 14], handR: [1.8, 1, 1.9], handL: [2.5, 2, -0.4] };
const HURLED: Gesture = {
  hips: [0.15, -0.4, 0.35],
  lean: [14, 14, 0],
  bend: [22, 26, 0],
  nod: [-26, -30, 0],
  handR: [0.3, 1.8, 3.2],
  handL: [2.4, 2.2, -1.2],
};

const hurl = keys(
  [0, {}],
  [0.08, DIGGING],
  [0.12, { ...DIGGING, missile: 1 }, easeOut],
  [0.19, { ...HEFTED, bend: [0, -10, 0], handR: [3.6, 3.6, 0.6] }],
  [0.25, HEFTED],
  [0.31, { ...HEFTED, bend: [-20, -32, -8], handR: [1.9, 5, -2.2] }],
  [0.345, { ...HURLED, bend: [4, 6, 0], handR: [1, 5.2, 2], missile: 1 }, easeIn],
  [0.36, { ...HURLED, bend: [8, 10, 0], handR: [0.8, 4.6, 2.8] }, linear],
  [0.55, HURLED, easeOut],
  [0.7, HURLED],
  [1, {}],
);

const POISED: Gesture = {
  hips: [0.55, 0.02, 0],
  lean: [-6, 0, -16],
  bend: [-4, 0, -6],
  footR: [1.5, 1.9, 0.7],
  handL: [3.6, 3, 0.4],
  handR: [2.2, 5.4, 0.4],
};
const STAMPED: Gesture = {
  hips: [-0.1, -0.65, 0.1],
  lean: [10, 0, 5],
  bend: [18, 0, 4],
  nod: [-20, 0, 0],
  footR: [1.3, 0.4, 0.5],
  ...hands([2.7, 1, 0.9]),
};

const stomp = keys(
  [0, {}],
  [0.08, { hips: [0.3, -0.35, 0] }],
  [0.24, POISED],
  [0.315, { ...POISED, lean: [-8, 0, -20], footR: [1.5, 2.2, 0.7] }],
  [0.35, STAMPED, easeIn],
  [0.55, { ...STAMPED, hips: [-0.1, -0.5, 0.1], ...hands([2.8, 1.4, 0.9]) }, easeOut],
  [0.75, STAMPED],
  [1, {}],
);

const SPREAD: Gesture = { hips: [0, -0.65, 0], lean: [0, 0, 0], bend: [0, 0, 0], ...hands([3.9, 1.9, 0.2]) };

const whirl = keys(
  [0, {}],
  [0.2, { ...SPREAD, ...hands([2.9, 2.6, 0.6]), twirl: -70 }],
  [0.32, { ...SPREAD, twirl: -100 }],
  [0.35, { ...SPREAD, twirl: -60 }, easeIn],
  [0.55, { ...SPREAD, twirl: 640 }, linear],
  [0.72, { ...SPREAD, ...hands([3, 1.3, 0.4]), twirl: 745 }, easeOut],
  [1, { twirl: 720 }],
);

const CROUCHED: Gesture = { ...HUNCHED, hips: [0, -0.75, -0.2], nod: [-25, 0, 0], ...hands([2.3, 1.6, -1.2]) };

/** It is in the air for the active frames, and lands as they end. */
const pounce = keys(
  [0, {}],
  [0.22, CROUCHED],
  [0.32, { ...CROUCHED, hips: [0, -0.85, -0.25] }],
  [0.37, { ...RAISING, ...feet([0.8, 0.2, -0.4]) }, easeOut],
  [0.46, { ...STRAINING, ...feet([1, 0.9, -0.3]) }],
  [0.52, { ...FALLING, ...feet([1.1, 0.7, 0.3]) }],
  [0.55, { ...SLAMMED, ...hands([1.2, 0.85, 2.3]) }, linear],
  [0.62, { ...JARRED, ...hands([1.2, 1, 2.3]) }, easeOut],
  [0.82, { ...SLAMMED, ...hands([1.2, 0.85, 2.3]) }],
  [1, {}],
);

export const ATTACKS: Record<string, Clip> = {
  slam: golemClip({ seconds: 2.2, frames: 100 }, slam),
  swipe: golemClip({ seconds: 1.6, frames: 60 }, swipe),
  swipeBack: golemClip({ seconds: 1.6, frames: 60 }, mirrored(swipe)),
  hurl: golemClip({ seconds: 2, frames: 80 }, hurl),
  stomp: golemClip({ seconds: 1.8, frames: 60 }, stomp),
  whirl: golemClip({ seconds: 2, frames: 80 }, whirl),
  pounce: golemClip({ seconds: 2, frames: 60 }, pounce),
};
