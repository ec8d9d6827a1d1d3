import { add, easeIn, easeOut, linear, wave } from '../../kit/index.ts';
import { FLUNG_BACK, HELD_AHEAD, LUNGE_LEFT, LUNGE_RIGHT, TUCKED_IN, TUCKED_LEGS } from '../../person/clips/poses.ts';
import { arm, type Motion, type Stance, stanceClip, stanceLoop } from '../../person/clips/stance.ts';
import { PLANTED, READY, UNPLANTING } from './poses.ts';

// A blow lands, and time stops for a moment, on the first active frame: so by phase 0.35 the blade is in front of her.

const forehandCut = stanceClip(
  { seconds: 0.5, frames: 36, trail: [0.24, 0.56] },
  { ...READY, chest: [6, -42, 0], armR: arm(130, 85, 85, { cock: 70 }) },
  [
    0.2,
    {
      shift: [-0.03, -0.12, -0.06],
      hips: [2, -42, 0],
      chest: [-4, -68, 8],
      head: [2, -14, 0],
      armL: HELD_AHEAD,
      armR: arm(140, 112, 70, { cock: 72, pitch: 5 }),
    },
  ],
  [
    0.345,
    {
      shift: [0, -0.15, 0.06],
      hips: [12, 12, 0],
      chest: [16, 8, 0],
      head: [4, 0, 0],
      footL: [0.18, 0.02, -0.2, 25, 25],
      footR: [-0.14, 0.09, 0.3, 0, -10],
      armL: TUCKED_IN,
      armR: arm(140, -14, 16, { cock: 34 }),
    },
    easeIn,
  ],
  [0.54, { ...LUNGE_RIGHT, armL: FLUNG_BACK, armR: arm(146, -96, 18, { cock: 22 }) }, easeOut],
  [0.72, { chest: [24, 64, -6], armR: arm(146, -100, 34, { cock: 28, twist: 50 }) }],
  [
    0.87,
    {
      ...READY,
      hips: [10, 0, 0],
      chest: [14, 8, 0],
      footL: [0.18, 0.06, 0, 20, 20],
      footR: [-0.17, 0.03, 0.05, -20, 10],
      armR: arm(95, -62, 44, { cock: 45 }),
    },
  ],
  [1, READY],
);

const backhandCut = stanceClip(
  { seconds: 0.5, frames: 36, trail: [0.24, 0.58] },
  { ...READY, ...LUNGE_RIGHT, armL: FLUNG_BACK, armR: arm(0, 72, 60, { cock: 50 }) },
  [0.2, { shift: [0.03, -0.17, 0.02], chest: [12, 76, -8], armR: arm(28, 88, 80, { cock: 66, pitch: 6 }) }],
  [
    0.345,
    {
      shift: [0, -0.15, 0.06],
      hips: [12, -4, 0],
      chest: [14, 4, 0],
      head: [4, 0, 0],
      footL: [0.16, 0.1, 0.24, 0, -8],
      footR: [-0.16, 0.02, -0.16, -20, 25],
      armL: TUCKED_IN,
      armR: arm(26, -30, 16, { cock: 36, pitch: 6 }),
    },
    easeIn,
  ],
  [0.55, { ...LUNGE_LEFT, armL: HELD_AHEAD, armR: arm(16, -138, 6, { cock: 20, pitch: 16, twist: -15 }) }, easeOut],
  [0.74, { chest: [18, -64, 4], armR: arm(4, -140, 14, { cock: 24, pitch: 16, twist: -55 }) }],
  [1, READY],
);

const whirlingCut = stanceClip(
  { seconds: 0.58, frames: 48, trail: [0.17, 0.6] },
  { ...READY, ...LUNGE_LEFT, armL: HELD_AHEAD, armR: arm(120, 120, 30, { cock: 45 }) },
  [0.1, { shift: [0, -0.24, 0], chest: [18, -64, 0], armR: arm(200, 128, 30, { cock: 55 }) }],
  [
    0.22,
    {
      ...TUCKED_LEGS,
      shift: [0, 0.02, 0],
      hips: [4, 0, 0],
      chest: [4, 0, 0],
      head: [0, 30, 0],
      spin: [0, 170, 0],
      armL: TUCKED_IN,
      armR: arm(196, 82, 14, { cock: 34 }),
    },
    easeIn,
  ],
  [
    0.345,
    { shift: [0, -0.04, 0.14], head: [0, 6, 0], spin: [6, 365, -6], armR: arm(206, -10, 10, { cock: 26, pitch: 6 }) },
    linear,
  ],
  [
    0.58,
    {
      ...LUNGE_RIGHT,
      shift: [0.02, -0.27, 0.1],
      chest: [14, 66, -10],
      spin: [0, 360, 0],
      armL: FLUNG_BACK,
      armR: arm(204, -108, 16, { cock: 22, pitch: 8 }),
    },
    easeOut,
  ],
  [0.75, { shift: [0.02, -0.24, 0.1], armR: arm(196, -106, 34, { cock: 30, twist: 60 }) }],
  [
    0.88,
    {
      ...READY,
      spin: [0, 360, 0],
      hips: [10, 0, 0],
      chest: [12, 10, 0],
      footL: [0.18, 0.06, 0, 20, 20],
      footR: [-0.17, 0.03, 0.05, -20, 10],
      armR: arm(110, -62, 44, { cock: 45 }),
    },
  ],
  [1, { ...READY, spin: [0, 360, 0] }],
);

const leapingCleave = stanceClip(
  { seconds: 0.78, frames: 48, trail: [0.27, 0.52] },
  { ...READY, shift: [0, -0.26, 0], chest: [24, 10, 0], armR: arm(100, 20, 80) },
  [0.06, { shift: [0, -0.3, 0], armR: arm(104, 60, 80) }],
  [
    0.2,
    {
      shift: [0, 0.5, -0.05],
      hips: [-10, -24, 0],
      chest: [-26, -40, 6],
      head: [2, -8, 0],
      footL: [0.1, 0.86, 0.2, 0, 30],
      footR: [-0.12, 0.72, -0.36, -20, 85],
      armL: arm(50, 20, 50, { twist: -40 }),
      armR: arm(116, 128, 60, { cock: 70, yaw: 10 }),
    },
    easeOut,
  ],
  [0.27, { shift: [0, 0.52, 0], chest: [-30, -44, 6], armR: arm(118, 134, 58, { cock: 74, yaw: 10 }) }],
  [
    0.345,
    {
      shift: [0, -0.06, 0.12],
      hips: [18, 12, 0],
      chest: [28, 18, 0],
      footL: [0.16, 0.14, -0.34, 20, 55],
      footR: [-0.12, 0.12, 0.4, 0, -6],
      armL: TUCKED_IN,
      armR: arm(118, -8, 10, { cock: 34, yaw: 10 }),
    },
    easeIn,
  ],
  [
    0.48,
    {
      shift: [0, -0.42, 0.14],
      hips: [32, 26, 0],
      chest: [52, 36, -4],
      head: [18, 6, 0],
      footL: [0.18, 0, -0.52, 25, 55],
      footR: [-0.15, 0, 0.44, 0, 0],
      armL: arm(55, -165, 30),
      armR: arm(116, -54, 8, { cock: 32, yaw: 6 }),
    },
    easeOut,
  ],
  [
    0.72,
    { shift: [0, -0.38, 0.13], chest: [46, 34, -4], head: [4, 6, 0], armR: arm(112, -56, 14, { cock: 32, yaw: 6 }) },
  ],
  [
    0.88,
    {
      ...READY,
      shift: [0, -0.15, 0],
      hips: [14, -4, 0],
      chest: [20, 0, 0],
      footL: [0.18, 0.07, 0, 10, 25],
      footR: [-0.17, 0.02, 0.05, -20, 8],
      armR: arm(80, -66, 36, { cock: 45 }),
    },
  ],
  [1, READY],
);

/** Wound up to the left like a spring, with the blade behind her. */
const COILED: Stance = {
  ...READY,
  shift: [0.02, -0.27, -0.04],
  hips: [18, 42, 0],
  chest: [28, 78, -6],
  head: [4, 16, 0],
  footL: [0.28, 0, -0.26, 60, 10],
  footR: [-0.22, 0, 0.3, 10, 0],
  armL: FLUNG_BACK,
  armR: arm(-8, 92, 78, { cock: 70 }),
};

const chargedSweep = stanceClip(
  { seconds: 0.72, frames: 48, trail: [0.22, 0.62] },
  COILED,
  [0.18, { shift: [0.02, -0.31, -0.06], chest: [30, 90, -6], armR: arm(-8, 104, 84, { cock: 76 }) }],
  [
    0.345,
    {
      shift: [0, -0.16, 0],
      hips: [10, 0, 0],
      chest: [12, 0, 0],
      head: [0, -10, 0],
      footL: [0.24, 0.06, -0.06, 15, 30],
      footR: [-0.24, 0.03, 0.08, -15, 20],
      armL: arm(20, -80, 30),
      armR: arm(4, -34, 8, { cock: 30, pitch: 8 }),
    },
    easeIn,
  ],
  [0.53, { spin: [0, -330, 0], armR: arm(12, -84, 4, { cock: 22 }) }, linear],
  [
    0.64,
    {
      ...LUNGE_LEFT,
      shift: [0, -0.3, 0.06],
      spin: [0, -360, 0],
      armL: HELD_AHEAD,
      armR: arm(-20, -138, 6, { cock: 20 }),
    },
    easeOut,
  ],
  [0.8, { shift: [0, -0.26, 0.06], armR: arm(-12, -138, 14, { cock: 24, twist: -60 }) }],
  [1, { ...READY, spin: [0, -360, 0] }],
);

const DIVING: Stance = {
  ...READY,
  shift: [0, 0.05, 0],
  hips: [14, 0, 0],
  chest: [26, 14, 0],
  head: [30, 0, 0],
  footL: [0.16, 0.42, 0.1, 10, 40],
  footR: [-0.14, 0.3, -0.34, -10, 85],
  armL: arm(45, 130, 30),
  armR: arm(92, -22, 56, { cock: 84, yaw: 8 }),
  twirl: 180,
};

export const STRIKES: Record<string, Motion> = {
  attack1: forehandCut,
  attack2: backhandCut,
  attack3: whirlingCut,
  attack4: leapingCleave,
  chargeUp: stanceLoop({ seconds: 0.4 }, (phase) => ({
    ...COILED,
    shift: add(COILED.shift, [0, wave(phase) * 0.005, 0]),
    armR: { ...COILED.armR, cock: COILED.armR.cock + wave(phase, 3) * 1.2 },
  })),
  charged: chargedSweep,
  plunge: stanceLoop({ seconds: 0.3 }, (phase) => ({
    ...DIVING,
    armL: { ...DIVING.armL, swing: DIVING.armL.swing + wave(phase) * 4 },
  })),
  plungeLand: stanceClip(
    { seconds: 0.5, frames: 24 },
    { ...PLANTED, shift: [0, -0.3, 0] },
    [0.42, { shift: [0, -0.5, 0], chest: [44, 16, 0], head: [36, 0, 0] }],
    [0.7, { ...PLANTED, head: [4, 0, 0] }],
    [0.88, UNPLANTING],
    [1, READY],
  ),
};
