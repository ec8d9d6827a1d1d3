import { easeIn, easeOut, linear } from '../../kit/index.ts';
import { FLUNG_BACK, HELD_AHEAD, LUNGE_LEFT, LUNGE_RIGHT, SPREAD } from '../../person/clips/poses.ts';
import { arm, STANDING, stanceClip } from '../../person/clips/stance.ts';
import { READY } from './poses.ts';

// The two bursts that spin.

/** Poised like a heron; then three turns, each a wave, from the ground up into the air. */
export const burstWater = stanceClip(
  { seconds: 1.9, frames: 40, trail: [0.3, 0.6] },
  READY,
  [
    0.08,
    {
      ...STANDING,
      shift: [0, 0.02, 0],
      chest: [-8, 10, -10],
      head: [-2, -16, -10],
      footL: [0.02, 0, 0, 10, 24],
      footR: [-0.1, 0.44, 0.1, -30, 60],
      armL: SPREAD,
      armR: arm(52, 44, 62, { cock: 60, yaw: -60 }),
    },
    easeOut,
  ],
  [0.2, { shift: [0, 0.04, 0], chest: [-10, 16, -14], armR: arm(60, 52, 66, { cock: 64, yaw: -64 }) }],
  [
    0.3,
    {
      shift: [0.04, -0.4, -0.04],
      hips: [20, 46, 0],
      chest: [28, 86, -8],
      head: [2, 24, 0],
      footL: [0.22, 0, -0.2, 60, 20],
      footR: [-0.3, 0, 0.44, 10, -10],
      armL: FLUNG_BACK,
      armR: arm(-8, 100, 60, { cock: 62 }),
    },
  ],
  [
    0.35,
    {
      shift: [0, -0.36, 0],
      hips: [14, 0, 0],
      chest: [18, 0, 0],
      head: [0, -14, 0],
      armL: SPREAD,
      armR: arm(6, -50, 8, { cock: 28 }),
      spin: [0, -30, 0],
    },
    easeIn,
  ],
  [
    0.445,
    {
      shift: [0, -0.02, 0],
      hips: [0, 0, 0],
      chest: [-4, 0, 0],
      footL: [0.04, 0, 0, 0, 45],
      footR: [-0.1, 0.3, -0.2, -20, 70],
      armR: arm(2, -70, 4, { cock: 22 }),
      spin: [0, -360, 0],
    },
    linear,
  ],
  [
    0.54,
    {
      shift: [0, 0.6, 0],
      chest: [-14, -20, 0],
      footL: [0.06, 0.62, 0, 0, 65],
      footR: [-0.1, 0.92, -0.24, -20, 80],
      armR: arm(-22, -84, 4, { cock: 22 }),
      spin: [0, -690, 0],
    },
    linear,
  ],
  [
    0.62,
    { shift: [0, 0.62, 0], chest: [-18, -40, 0], armR: arm(-34, -120, 8, { cock: 22 }), spin: [0, -720, 0] },
    easeOut,
  ],
  [
    0.74,
    { ...LUNGE_LEFT, shift: [0, -0.38, 0.06], armL: HELD_AHEAD, armR: arm(12, -134, 10, { cock: 24, twist: -50 }) },
    easeIn,
  ],
  [0.86, { shift: [0, -0.28, 0.06], chest: [12, -52, 4] }],
  [1, { ...READY, spin: [0, -720, 0] }],
);

/** She whirls the sword at her side, winds herself up, and corkscrews into the air. */
export const burstWind = stanceClip(
  { seconds: 1.7, frames: 40, trail: [0.3, 0.56] },
  READY,
  [
    0.075,
    {
      shift: [0, -0.14, 0],
      chest: [2, -14, 8],
      head: [2, -4, 8],
      armL: arm(50, -40, 110, { twist: -30 }),
      armR: arm(176, 66, 24),
      twirl: 100,
    },
    easeIn,
  ],
  [0.2, { shift: [0, -0.2, 0], chest: [4, -26, 10], twirl: 720 }, linear],
  [
    0.3,
    {
      shift: [0, -0.42, 0],
      hips: [20, -56, 0],
      chest: [30, -96, 0],
      head: [2, -30, 0],
      armL: arm(16, 30, 80, { twist: -50 }),
      armR: arm(205, 150, 24, { cock: 52 }),
    },
    easeOut,
  ],
  [
    0.35,
    {
      shift: [0, 0.05, 0],
      hips: [0, 0, 0],
      chest: [-6, 0, 0],
      head: [-14, 16, 0],
      footL: [0.04, 0.06, 0, 0, 55],
      footR: [-0.06, 0.34, -0.1, -30, 60],
      armL: SPREAD,
      armR: arm(200, 70, 6, { cock: 26 }),
      spin: [0, 110, 0],
    },
    easeIn,
  ],
  [
    0.54,
    {
      shift: [0, 1.25, 0],
      footL: [0.04, 1.26, 0, 0, 65],
      footR: [-0.06, 1.56, -0.1, -30, 65],
      armL: arm(60, -100, 20),
      armR: arm(136, 84, 6, { cock: 22 }),
      spin: [0, 700, 0],
    },
    linear,
  ],
  [
    0.63,
    {
      shift: [0, 1.36, 0],
      chest: [-20, 10, 0],
      footL: [0.14, 1.5, 0.2, 0, 40],
      footR: [-0.14, 1.6, -0.36, -10, 85],
      armL: SPREAD,
      armR: arm(150, 90, 16, { cock: 26 }),
      spin: [0, 720, 0],
    },
    easeOut,
  ],
  [
    0.77,
    {
      ...LUNGE_RIGHT,
      shift: [0, -0.44, 0.06],
      chest: [40, 40, -6],
      head: [24, 10, 0],
      armL: FLUNG_BACK,
      armR: arm(150, -60, 12, { cock: 26 }),
    },
    easeIn,
  ],
  [0.87, { shift: [0, -0.36, 0.06], chest: [26, 36, -4], head: [0, 6, 0] }],
  [1, { ...READY, spin: [0, 720, 0], twirl: 720 }],
);
