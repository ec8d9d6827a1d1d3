import { easeOut, wave } from '../../kit/index.ts';
import { arm, type Motion, STANDING, type Stance, stanceClip, stanceLoop } from './stance.ts';

// The face stands 0.38 m ahead of her. These clips sway her body and leave each hand and foot where it would like to
// be; the game plants them on the real face. Her left hand and right foot move in the first half of a cycle.

const STRIDE_METRES = 0.86;
const GRASP = { twist: 80, yaw: -34 };

const HANGING: Stance = {
  ...STANDING,
  shift: [0, -0.06, 0.06],
  hips: [8, 0, 0],
  chest: [11, 0, 0],
  head: [-22, 0, 0],
  footL: [0.22, 0.3, 0.22, 48, 8],
  footR: [-0.22, 0.2, 0.22, -48, 8],
  armL: arm(102, 40, 80, GRASP),
  armR: arm(102, 38, 82, GRASP),
};

/** `up` and `left` are the way that she goes. */
function clambering(up: number, left: number): Motion {
  // Near enough to her shoulder that a whole reach, either side of it, stays within the length of her arm.
  const midway = up === 0 ? arm(96, 26, 92, { ...GRASP, yaw: -16 }) : arm(100, 22, 88, GRASP);
  return stanceLoop({ seconds: STRIDE_METRES / 1.5, strideMetres: STRIDE_METRES, frames: 12 }, (phase) => {
    /** 1 as her left hand reaches its farthest. */
    const reach = wave(phase, 1, 0.25) * (up || 0.5);
    const heave = wave(phase, 2, 0.3);
    return {
      ...HANGING,
      shift: [reach * 0.035 + left * heave * 0.03, -0.06 + up * heave * 0.03, 0.06],
      hips: [8, reach * 7, reach * -9],
      chest: [11, left * 8 - reach * 5, reach * 11 - left * 6],
      armL: midway,
      armR: midway,
      head: [up < 0 ? 26 : -18 - up * 18, left * 48 + (up < 0 ? 42 : reach * 8), reach * 3],
    };
  });
}

const GATHERED: Partial<Stance> = {
  shift: [0, -0.26, -0.08],
  chest: [20, 0, 0],
  head: [-36, 0, 0],
  armL: arm(98, 58, 30, GRASP),
  armR: arm(98, 58, 30, GRASP),
};

const leap = stanceClip(
  { seconds: 0.5, frames: 14 },
  HANGING,
  [0.18, GATHERED],
  [
    0.38,
    {
      shift: [0, 0.06, 0],
      hips: [2, 0, 0],
      chest: [4, 0, 0],
      footL: [0.12, 0.08, 0.06, 20, 60],
      footR: [-0.12, 0.02, 0.02, -20, 70],
      armL: arm(50, -40, 60, GRASP),
      armR: arm(50, -40, 60, GRASP),
    },
    easeOut,
  ],
  [
    0.7,
    {
      shift: [0, 0.04, -0.02],
      footL: [0.17, 0.42, 0.14, 30, 30],
      footR: [-0.15, 0.14, 0.06, -30, 50],
      armL: arm(100, 66, 26, GRASP),
      armR: arm(100, 62, 34, GRASP),
    },
  ],
  [1, HANGING],
);

const PRESSING = arm(76, -48, 30, GRASP);

/** The game lifts her and pins her hands to the lip: she hauls, presses down, and brings a knee over. */
const mantle = stanceClip(
  { seconds: 0.67, frames: 18 },
  HANGING,
  [
    0.28,
    {
      shift: [0, -0.06, 0],
      hips: [16, 0, 0],
      chest: [38, 0, 0],
      head: [0, 0, 0],
      footL: [0.15, 0.22, 0.12, 20, 30],
      footR: [-0.14, 0.04, 0.04, -15, 50],
      armL: arm(60, -16, 100, GRASP),
      armR: arm(60, -16, 100, GRASP),
    },
  ],
  [
    0.55,
    {
      shift: [0, -0.46, -0.1],
      hips: [42, -8, -8],
      chest: [66, 0, 0],
      head: [22, 0, 0],
      footL: [0.22, 0.14, 0.12, 20, 10],
      footR: [-0.12, -0.3, -0.34, -10, 60],
      armL: PRESSING,
      armR: PRESSING,
    },
  ],
  [
    0.76,
    {
      shift: [0, -0.36, -0.04],
      hips: [32, 0, 0],
      chest: [46, 0, 0],
      head: [12, 0, 0],
      footL: [0.15, 0, 0.12, 12, 0],
      footR: [-0.12, 0.1, -0.2, -10, 55],
      armL: arm(60, -70, 34),
      armR: arm(60, -84, 34),
    },
  ],
  [1, { ...STANDING, shift: [0, -0.06, 0], chest: [8, 0, 0] }],
);

/** One bound: her hands go down, and her legs tuck up past them. */
const vault = stanceClip(
  { seconds: 0.42, frames: 14 },
  { ...STANDING, shift: [0, -0.12, 0], hips: [12, 0, 0], chest: [24, 0, 0], armL: PRESSING, armR: PRESSING },
  [
    0.45,
    {
      shift: [0.08, -0.24, -0.04],
      hips: [26, -18, 26],
      chest: [48, -8, 20],
      head: [14, 0, 0],
      footL: [0.5, 0.3, 0.12, 30, 30],
      footR: [0.3, 0.2, -0.14, 20, 65],
      armL: arm(26, -70, 40),
    },
  ],
  [
    0.76,
    {
      shift: [0, -0.24, 0],
      hips: [22, -6, 0],
      chest: [32, 0, 0],
      footL: [0.12, 0, 0.14, 8, 0],
      footR: [-0.1, 0.16, -0.2, -8, 55],
      armL: arm(52, -110, 50),
      armR: arm(60, -56, 60),
    },
  ],
  [1, { ...STANDING, shift: [0, -0.05, 0], chest: [10, 0, 0] }],
);

/** Side on and low, with one hand trailing on the slope behind her. */
const slide = stanceLoop({ seconds: 0.5, frames: 10 }, (phase) => ({
  ...STANDING,
  shift: [0, -0.3 + wave(phase, 2) * 0.012, -0.02],
  hips: [-14, -38, -8],
  chest: [8, -30, wave(phase) * 4],
  head: [20, -4, 0],
  footL: [0.06, -0.26, 0.32, -40, 18],
  footR: [-0.16, 0.02, 0.02, -60, 10],
  armL: arm(14 + wave(phase) * 10, -34, 36),
  armR: arm(36, -148, 18, { cock: 40 }),
}));

export const CLIMBING: Record<string, Motion> = {
  climb: stanceLoop({ seconds: 3.2, frames: 16 }, (phase) => ({
    ...HANGING,
    shift: [0, -0.08 + wave(phase, 2) * 0.008, 0.05],
    head: [-20 + wave(phase, 2) * 3, wave(phase) * 24, 0],
  })),
  climbUp: clambering(1, 0),
  climbDown: clambering(-1, 0),
  climbLeft: clambering(0, 1),
  climbRight: clambering(0, -1),
  leap,
  mantle,
  vault,
  slide,
};
