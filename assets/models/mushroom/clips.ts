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
import { type Clip, easeIn, easeOut, overshoot, pulse, wave } from '../kit/index.ts';
import { AT_EASE, attacks, FISTS_UP } from './attacks.ts';

const WALK: Gait = { strideMetres: 0.66, groundShare: 0.52, liftMetres: 0.09 };
const RUN: Gait = { strideMetres: 1.35, groundShare: 0.28, liftMetres: 0.17 };
const SIDESTEP: Gait = { strideMetres: 0.6, groundShare: 0.42, liftMetres: 0.08, way: 'left' };
const BACKSTEP: Gait = { strideMetres: 0.8, groundShare: 0.42, liftMetres: 0.09, way: 'back' };

const breathing: Motion = (phase) => ({
  stretch: 0.025 * wave(phase, 3),
  flare: -0.018 * wave(phase, 3, 0.15),
  ...arms([0, 5 * wave(phase, 3, 0.2), 0, 0, 0, 0]),
});

const PEERING_LEFT = layered(AT_EASE, { lean: [3, 22, -4], bend: [0, 20, 0], nod: [-4, 6, -7], stretch: 0.05 });
const PEERING_RIGHT = layered(AT_EASE, { lean: [3, -24, 4], bend: [0, -22, 0], nod: [-4, -6, 8], stretch: 0.03 });
const lookingAround = beats(
  [0.14, AT_EASE],
  [0.22, PEERING_LEFT, overshoot],
  [0.38, PEERING_LEFT],
  [0.43, { ...AT_EASE, stretch: -0.09 }],
  [0.5, PEERING_RIGHT, easeOut],
  [0.66, PEERING_RIGHT],
  [0.74, AT_EASE],
);
const shakingItsCap: Motion = (phase) => ({ nod: [0, 0, 7 * wave(phase, 18) * pulse(phase, 0.78, 0.83, 0.94)] });

const bouncing: Motion = (phase) => ({
  hips: [0.02 * wave(phase), 0.012 * wave(phase, 2), 0],
  stretch: 0.055 * wave(phase, 2) - 0.02,
  lean: [0, 5 * wave(phase), -3 * wave(phase)],
  nod: [0, 0, 5 * wave(phase, 1, 0.15)],
  flare: -0.03 * wave(phase, 2, 0.15),
  armL: [10 * wave(phase), 10 * wave(phase, 2, 0.2), 0, 0, 0, 0],
  armR: [-10 * wave(phase), 10 * wave(phase, 2, 0.2), 0, 0, 0, 0],
});

const waddling: Motion = (phase) => ({
  hips: [0.03 * wave(phase), 0.012 * wave(phase, 2, 0.25), 0],
  lean: [3, -9 * wave(phase, 1, -0.25), -6 * wave(phase)],
  stretch: 0.035 * wave(phase, 2, 0.3),
  nod: [0, 0, 7 * wave(phase, 1, 0.15)],
  armL: [10 - 38 * wave(phase, 1, -0.25), -32, 0, 0, 0, 0],
  armR: [10 + 38 * wave(phase, 1, -0.25), -32, 0, 0, 0, 0],
});

const charging: Motion = (phase) => ({
  hips: [0.015 * wave(phase), 0.045 + 0.045 * wave(phase, 2, 0.53), 0],
  lean: [14, -12 * wave(phase, 1, -0.25), -5 * wave(phase)],
  stretch: 0.08 * wave(phase, 2, 0.45),
  nod: [-15 + 4 * wave(phase, 2, 0.1), 0, 6 * wave(phase, 1, 0.15)],
  flare: 0.045 * wave(phase, 2, 0.1),
  armL: [20 - 40 * wave(phase, 1, -0.25), 12 + 18 * wave(phase), 0, 20, 0.04, 0.1],
  armR: [20 + 40 * wave(phase, 1, -0.25), 12 - 18 * wave(phase), 0, 20, 0.04, 0.1],
});

const recoil = beats(
  [0, { lean: [-14, 0, 4], stretch: -0.16, nod: [12, 0, 0], flare: 0.1, ...arms([40, 10, 0, 0, 0.06, 0.1]) }],
  [
    0.2,
    {
      shift: [0, 0.12, 0],
      tumble: [-20, 0, 8],
      stretch: 0.16,
      bend: [-10, 0, 0],
      nod: [-10, 0, 8],
      ...arms([10, 35, 0, 20, 0.1, 0.2]),
      footL: [0.03, 0.1, 0.14, -40],
      footR: [0.03, 0.03, 0.06, -20],
    },
    easeOut,
  ],
  [0.52, { lean: [-6, 0, -3], stretch: -0.16, nod: [10, 0, -8], flare: 0.08, ...arms([10, -15, 0, 0, 0, 0]) }],
  [0.76, { ...FISTS_UP, stretch: 0.05, nod: [-6, 0, 4] }],
  [1, FISTS_UP],
);

const SPRAWLED: Gesture = {
  shift: [0, 0.24, 0.3],
  tumble: [-68, 20, 0],
  nod: [14, 0, 6],
  ...arms([-25, 0, 0, 0, 0.04, 0]),
  ...feet([0.05, 0, 0, -10]),
};
const keelingOver = beats(
  [0, { lean: [-16, 0, 0], stretch: -0.18, flare: 0.1, ...arms([40, 10, 0, 0, 0.06, 0]) }],
  [
    0.24,
    {
      shift: [0, 0.55, 0.1],
      tumble: [-34, 14, 8],
      stretch: 0.2,
      ...arms([20, 45, 0, 10, 0.12, 0.1]),
      ...feet([0.05, 0.02, 0.1, -30]),
    },
    easeOut,
  ],
  [
    0.5,
    { ...SPRAWLED, stretch: -0.12, flare: 0.14, ...arms([45, 10, 0, 0, 0.08, 0]), ...feet([0.05, 0, 0.16, -40]) },
    easeIn,
  ],
  [
    0.64,
    {
      ...SPRAWLED,
      shift: [0, 0.38, 0.3],
      tumble: [-78, 20, 0],
      ...arms([20, 20, 0, 0, 0.08, 0]),
      ...feet([0.05, 0, 0.12, -30]),
    },
    easeOut,
  ],
  [0.8, { ...SPRAWLED, flare: 0.06 }, easeIn],
  [1, { ...SPRAWLED, stretch: -0.06 }],
);

const slumped: Motion = (phase) => ({
  stretch: -0.1,
  armL: [15 * wave(phase), -52, 0, 0, 0.04, 0],
  armR: [-15 * wave(phase), -52, 0, 0, 0.04, 0],
  ...feet([0.04, 0, 0, 0]),
});

export const clips: Record<string, Clip> = {
  idle: creatureClip({ seconds: 5, loop: true, frames: 100 }, lookingAround, breathing, shakingItsCap),
  ready: creatureClip({ seconds: 0.9, loop: true }, () => FISTS_UP, bouncing),
  walk: creatureClip(cycle(WALK, 1.1), stepping(WALK), waddling),
  run: creatureClip(cycle(RUN, 3.6), stepping(RUN), charging),
  sidestep: creatureClip(cycle(SIDESTEP, 1.1), stepping(SIDESTEP), () => FISTS_UP, bouncing),
  advance: creatureClip(cycle(WALK, 1.1), stepping(WALK), () => FISTS_UP, bouncing),
  backstep: creatureClip(cycle(BACKSTEP, 1.1), stepping(BACKSTEP), () => FISTS_UP, bouncing),
  ...attacks,
  hit: creatureClip({ seconds: 0.45, frames: 20 }, recoil),
  stunned: creatureClip({ seconds: 1.2, loop: true, frames: 20 }, slumped, reeling(9)),
  dead: creatureClip({ seconds: 0.85 }, keelingOver),
};
