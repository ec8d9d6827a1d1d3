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
import { type Clip, easeIn, easeOut, wave } from '../kit/index.ts';
import { attacks, BOXING } from './attacks.ts';

const WALK: Gait = { strideMetres: 0.95, groundShare: 0.56, liftMetres: 0.13 };
const RUN: Gait = { strideMetres: 1.75, groundShare: 0.36, liftMetres: 0.24 };
const SIDESTEP: Gait = { strideMetres: 0.7, groundShare: 0.5, liftMetres: 0.11, way: 'left' };
const BACKSTEP: Gait = { strideMetres: 1.05, groundShare: 0.48, liftMetres: 0.12, way: 'back' };

/** One arm up and one down, like any harmless cactus. */
const POSING: Gesture = { armL: [0, 4, 0, 0, 0, 0], armR: [4, -14, 10, 8, 0, -0.08] };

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

export const clips: Record<string, Clip> = {
  idle: creatureClip({ seconds: 7, loop: true, frames: 84 }, lookingAround, breathing),
  ready: creatureClip({ seconds: 1.3, loop: true, frames: 24 }, () => BOXING, weaving),
  walk: creatureClip(cycle(WALK, 1), stepping(WALK), lumbering),
  run: creatureClip(cycle(RUN, 2.8), stepping(RUN), stomping),
  sidestep: creatureClip(cycle(SIDESTEP, 1), stepping(SIDESTEP), () => BOXING, weaving),
  advance: creatureClip(cycle(WALK, 1), stepping(WALK), () => BOXING, weaving),
  backstep: creatureClip(cycle(BACKSTEP, 1), stepping(BACKSTEP), () => BOXING, weaving),
  ...attacks,
  hit: creatureClip({ seconds: 0.5, frames: 20 }, recoil),
  stunned: creatureClip({ seconds: 1.6, loop: true, frames: 20 }, wilting, reeling(6)),
  dead: creatureClip({ seconds: 0.85 }, toppling),
};
