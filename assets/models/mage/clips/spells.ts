import { add, easeIn, easeOut, linear, wave } from '../../kit/index.ts';
import {
  FLUNG_BACK,
  HELD_AHEAD,
  LUNGE_LEFT,
  LUNGE_RIGHT,
  SPREAD,
  TUCKED_IN,
  TUCKED_LEGS,
} from '../../person/clips/poses.ts';
import { arm, type Motion, type Stance, stanceClip, stanceLoop } from '../../person/clips/stance.ts';
import { CLASPED, ON_TIPTOE, POINTING, READY, ROOTED } from './poses.ts';

// A spell leaves on the first active frame, at phase 0.35: the seed swells until then, and is spent.

const flick = stanceClip(
  { seconds: 0.5, frames: 30, trail: [0.24, 0.5] },
  { ...READY, chest: [2, -26, 0], armR: arm(110, 10, 80) },
  [
    0.2,
    {
      shift: [-0.02, -0.06, -0.06],
      hips: [0, -30, 0],
      chest: [-8, -52, 6],
      armL: HELD_AHEAD,
      armR: arm(132, 76, 70),
      primed: 0.7,
    },
  ],
  [
    0.345,
    {
      shift: [0, -0.1, 0.06],
      hips: [10, 12, 0],
      chest: [14, 18, 0],
      armL: TUCKED_IN,
      armR: { ...POINTING, roll: 130 },
    },
    easeIn,
  ],
  [
    0.52,
    {
      shift: [0, -0.1, 0.12],
      chest: [22, 36, -6],
      footR: [-0.1, 0, 0.24, 4, 0],
      footL: [0.14, 0.18, -0.3, 10, 70],
      armL: FLUNG_BACK,
      armR: arm(134, -44, 12, { cock: 24 }),
      primed: 0,
    },
    easeOut,
  ],
  [0.72, { chest: [18, 38, -6], footL: [0.14, 0.12, -0.26, 10, 60] }],
  [1, READY],
);

const backflick = stanceClip(
  { seconds: 0.5, frames: 30, trail: [0.24, 0.54] },
  { ...READY, hips: [8, 20, 0], chest: [14, 38, 0], armL: FLUNG_BACK, armR: arm(30, 30, 50, { cock: 50 }) },
  [0.2, { shift: [0.03, -0.14, 0], chest: [12, 62, -6], armR: arm(14, 70, 74, { cock: 66 }), primed: 0.7 }],
  [0.345, { hips: [8, -4, 0], chest: [10, 0, 0], armL: TUCKED_IN, armR: { ...POINTING, roll: 12 } }, easeIn],
  [
    0.55,
    {
      ...LUNGE_LEFT,
      shift: [0, -0.15, 0.06],
      footL: [0.15, 0, 0.3, -4, 0],
      footR: [-0.2, 0, -0.34, -40, 32],
      armL: HELD_AHEAD,
      armR: arm(-8, -96, 8, { cock: 26 }),
      primed: 0,
    },
    easeOut,
  ],
  [0.74, { chest: [12, -60, 4], armR: arm(10, -100, 20, { cock: 40 }) }],
  [1, READY],
);

const pirouette = stanceClip(
  { seconds: 0.6, frames: 40, trail: [0.14, 0.5] },
  { ...READY, shift: [0, -0.16, 0], chest: [12, -54, 0], armL: HELD_AHEAD, armR: arm(170, 100, 30, { cock: 45 }) },
  [0.2, { ...ON_TIPTOE, spin: [0, 170, 0], armL: SPREAD, armR: arm(176, 70, 14, { cock: 34 }), primed: 0.8 }, easeIn],
  [0.345, { spin: [0, 360, 0], armR: { ...POINTING, roll: 176 } }, linear],
  [
    0.56,
    { ...LUNGE_RIGHT, shift: [0, -0.17, 0.08], armL: FLUNG_BACK, armR: arm(176, -56, 14, { cock: 24 }), primed: 0 },
    easeOut,
  ],
  [0.75, { chest: [18, 52, -6], armR: arm(150, -54, 30, { cock: 34 }) }],
  [1, { ...READY, spin: [0, 360, 0] }],
);

/** Too much staff for her: she heaves it over with a hop, and it nearly takes her with it. */
const heave = stanceClip(
  { seconds: 0.8, frames: 40, trail: [0.26, 0.48] },
  { ...READY, ...CLASPED, shift: [0, -0.22, 0], chest: [18, 0, 0] },
  [
    0.22,
    {
      shift: [0, 0.3, -0.08],
      hips: [-10, -16, 0],
      chest: [-24, -24, 8],
      head: [-6, 0, 8],
      footL: [0.12, 0.58, -0.2, 0, 80],
      footR: [-0.12, 0.62, -0.3, 0, 90],
      armR: arm(104, 48, 80, { cock: 84, yaw: -6 }),
      primed: 1,
    },
    easeOut,
  ],
  [
    0.345,
    {
      shift: [0, -0.04, 0.1],
      hips: [16, 4, 0],
      chest: [26, 8, 0],
      head: [4, 0, 0],
      footL: [0.16, 0.1, -0.2, 0, 50],
      footR: [-0.14, 0.06, 0.2, 0, 0],
      armR: arm(98, -22, 30, { cock: 26, yaw: 14 }),
    },
    easeIn,
  ],
  [
    0.48,
    {
      shift: [0, -0.24, 0.14],
      hips: [38, 6, 0],
      chest: [54, 10, 0],
      head: [24, 0, 0],
      footL: [0.16, 0.3, -0.5, 0, 90],
      footR: [-0.12, 0, 0.24, 0, 0],
      armR: arm(98, -58, 24, { cock: 26, yaw: 14 }),
      primed: 0,
    },
    easeOut,
  ],
  [0.7, { shift: [0, -0.18, 0.14], chest: [44, 10, 0], head: [0, 0, 0], footL: [0.16, 0.36, -0.48, 0, 90] }],
  [1, READY],
);

const GATHERING: Stance = {
  ...READY,
  ...CLASPED,
  shift: [0, -0.16, -0.04],
  hips: [8, -24, 0],
  chest: [4, -34, 0],
  head: [10, -6, 0],
  footR: [-0.2, 0, -0.26, -40, 10],
  armR: arm(96, -30, 96, { cock: 84, yaw: -4 }),
  primed: 1,
};

/** Both hands drive the staff out like a lance. */
const THRUST: Partial<Stance> = {
  ...LUNGE_RIGHT,
  chest: [20, 26, 0],
  armR: arm(92, -22, 24, { cock: 22, yaw: 12 }),
  join: 1,
};

const charged = stanceClip(
  { seconds: 0.72, frames: 30 },
  GATHERING,
  [0.2, { shift: [0, -0.2, -0.12], chest: [-6, -48, 0], primed: 1.4 }],
  [0.345, THRUST, easeIn],
  [
    0.52,
    {
      shift: [0, -0.2, -0.06],
      chest: [-6, 20, 0],
      head: [-12, 6, 0],
      armR: arm(92, -8, 44, { cock: 30, yaw: 12 }),
      primed: 0,
    },
    easeOut,
  ],
  [0.76, { shift: [0, -0.2, 0.02], chest: [12, 16, 0], head: [4, 4, 0] }],
  [1, READY],
);

const DIVING: Stance = {
  ...READY,
  ...CLASPED,
  ...TUCKED_LEGS,
  shift: [0, 0, 0],
  chest: [14, 6, 0],
  head: [26, 0, 0],
  primed: 0.8,
};

const plungeLand = stanceClip(
  { seconds: 0.5, frames: 20 },
  { ...DIVING, ...ROOTED, shift: [0, -0.24, 0] },
  [0.42, { shift: [0, -0.44, -0.04], chest: [34, 8, 0], head: [30, 0, 0], primed: 0 }, easeOut],
  [0.72, { ...ROOTED, head: [-4, 0, 0] }],
  [1, READY],
);

export const SPELLS: Record<string, Motion> = {
  attack1: flick,
  attack2: backflick,
  attack3: pirouette,
  attack4: heave,
  chargeUp: stanceLoop({ seconds: 0.5 }, (phase) => ({
    ...GATHERING,
    shift: add(GATHERING.shift, [0, wave(phase) * 0.005, 0]),
    primed: 1 + wave(phase, 2) * 0.15,
  })),
  charged,
  plunge: stanceLoop({ seconds: 0.3 }, (phase) => ({ ...DIVING, primed: 0.8 + wave(phase) * 0.1 })),
  plungeLand,
};
