import { easeIn, easeOut, linear } from '../../kit/index.ts';
import { FLUNG_BACK, LUNGE_RIGHT, SPREAD, TUCKED_IN } from '../../person/clips/poses.ts';
import { arm, type Motion, STANDING, type Stance, stanceClip } from '../../person/clips/stance.ts';
import { PLANTED, READY, UNPLANTING } from './poses.ts';
import { burstWater, burstWind } from './whirls.ts';

// The camera is on her face until about phase 0.2, so each burst opens with a pose of its own that is held till then.

const SKYWARDS = arm(84, 66, 6, { cock: 22, yaw: -16 });
const WIDE_FEET: Partial<Stance> = { footL: [0.3, 0, 0.1, 24, 0], footR: [-0.3, 0, -0.1, -30, 0] };

/** She shoulders the blade, somersaults into a cleave, and points the meteors down. */
const burstFire = stanceClip(
  { seconds: 1.7, frames: 40, trail: [0.27, 0.4] },
  READY,
  [
    0.1,
    {
      shift: [0, -0.28, -0.04],
      hips: [14, -36, 0],
      chest: [20, -50, 6],
      head: [8, -12, 0],
      footL: [0.22, 0, 0.38, 0, 0],
      footR: [-0.26, 0, -0.32, -60, 14],
      armL: arm(50, -30, 50, { twist: -45, yaw: -24 }),
      armR: arm(112, 96, 96, { cock: 74, yaw: -30 }),
    },
    easeOut,
  ],
  [0.19, { shift: [0, -0.38, -0.08], chest: [30, -58, 6] }],
  [
    0.26,
    {
      shift: [0, 0.85, 0],
      hips: [10, 0, 0],
      chest: [16, -10, 0],
      head: [20, 0, 0],
      footL: [0.1, 1.26, 0.14, 0, 35],
      footR: [-0.1, 1.2, -0.04, 0, 55],
      armL: TUCKED_IN,
      armR: arm(100, 96, 40, { cock: 50 }),
      spin: [110, 0, 0],
    },
    linear,
  ],
  [0.315, { shift: [0, 0.75, 0.06], chest: [-16, -16, 0], head: [0, 0, 0], spin: [330, 0, 0] }, linear],
  [
    0.35,
    {
      shift: [0, -0.3, 0.14],
      hips: [26, 20, 0],
      chest: [40, 28, -4],
      head: [10, 6, 0],
      footL: [0.18, 0, -0.52, 25, 55],
      footR: [-0.15, 0, 0.44, 0, 0],
      armL: arm(55, -165, 30),
      armR: arm(104, -30, 8, { cock: 28, yaw: 6 }),
      spin: [360, 0, 0],
    },
    easeIn,
  ],
  [
    0.42,
    { shift: [0, -0.46, 0.14], chest: [56, 36, -4], head: [24, 6, 0], armR: arm(108, -56, 8, { cock: 32, yaw: 6 }) },
    easeOut,
  ],
  [
    0.53,
    {
      ...WIDE_FEET,
      shift: [0, -0.04, 0],
      hips: [-4, 10, 0],
      chest: [-16, 20, -8],
      head: [-28, 6, 0],
      armL: arm(56, -110, 30),
      armR: SKYWARDS,
    },
  ],
  [0.72, { chest: [-18, 24, -10], head: [-32, 6, 0] }],
  [0.83, { ...LUNGE_RIGHT, chest: [16, 44, -4], armL: FLUNG_BACK, armR: arm(96, -12, 6, { cock: 20 }) }, easeIn],
  [0.9, { armR: arm(96, -26, 12, { cock: 22 }) }, easeOut],
  [1, { ...READY, spin: [360, 0, 0] }],
);

/** A knight's salute; she drives the sword in, and hauls the grove up out of the ground. */
const burstGrass = stanceClip(
  { seconds: 1.7, frames: 40 },
  READY,
  [
    0.075,
    {
      ...STANDING,
      chest: [-4, 0, 0],
      head: [10, 0, 0],
      footL: [0.07, 0, 0, 12, 0],
      footR: [-0.07, 0, 0, -12, 0],
      armL: arm(70, -112, 60),
      armR: arm(90, -40, 104, { cock: 76, yaw: 6, twist: 10 }),
    },
    easeOut,
  ],
  [0.175, { shift: [0, -0.05, 0], head: [-4, 0, 0] }],
  [0.225, { shift: [0, -0.26, 0], hips: [14, 0, 0], chest: [18, 0, 0], twirl: 70 }],
  [
    0.3,
    {
      shift: [0, 0.6, 0],
      hips: [-8, 0, 0],
      chest: [-20, 6, 0],
      head: [6, 0, 0],
      footL: [0.14, 1, 0.2, 8, 30],
      footR: [-0.12, 0.84, -0.32, -14, 80],
      armL: SPREAD,
      armR: arm(86, 60, 34, { cock: 40 }),
      twirl: 180,
    },
    easeOut,
  ],
  [0.35, PLANTED, easeIn],
  [0.425, { shift: [0, -0.5, -0.02], chest: [46, 16, 0], head: [40, 0, 0], armL: arm(70, -66, 10) }, easeOut],
  [
    0.55,
    {
      shift: [0, -0.42, -0.04],
      chest: [4, -12, 8],
      head: [-26, 0, 0],
      armL: arm(60, 56, 14, { yaw: -30 }),
      armR: arm(92, -34, 20, { cock: 104, yaw: 4 }),
    },
    easeOut,
  ],
  [0.75, { chest: [2, -16, 10], armL: arm(60, 66, 24, { yaw: -36 }) }],
  [0.875, UNPLANTING],
  [1, READY],
);

/** She holds the sword up to the storm, draws it back along her arm, and is a bolt. */
const burstLightning = stanceClip(
  { seconds: 1.7, frames: 40, trail: [0.47, 0.56] },
  READY,
  [
    0.075,
    {
      ...WIDE_FEET,
      shift: [0, -0.05, 0],
      hips: [-4, 0, 0],
      chest: [-12, 8, -8],
      head: [-18, -10, 0],
      armL: arm(54, -104, 40),
      armR: SKYWARDS,
    },
    easeOut,
  ],
  [0.175, { shift: [0, -0.1, 0], chest: [-16, 10, -10], head: [0, -6, 0] }],
  [
    0.25,
    {
      shift: [0, -0.36, -0.18],
      hips: [18, -58, 0],
      chest: [22, -80, 0],
      head: [2, -12, 0],
      footL: [0.1, 0, 0.5, -6, -12],
      footR: [-0.16, 0, -0.38, -75, 14],
      armL: arm(84, -8, 10),
      armR: arm(20, -128, 128, { cock: 56 }),
    },
    easeOut,
  ],
  [0.325, { shift: [0, -0.41, -0.26], chest: [24, -90, 0] }],
  [
    0.35,
    {
      shift: [0, -0.38, 0.4],
      hips: [36, 44, 0],
      chest: [40, 72, 0],
      head: [4, 12, 0],
      footL: [0.12, 0, -0.5, 50, 60],
      footR: [-0.08, 0, 0.78, 6, 0],
      armL: arm(50, -174, 8),
      armR: arm(90, -4, 2, { cock: 8 }),
    },
    linear,
  ],
  [0.45, { shift: [0, -0.43, 0.46] }, easeOut],
  [0.48, { armR: arm(40, 50, 60, { cock: 50 }) }],
  [
    0.55,
    {
      ...WIDE_FEET,
      shift: [0, -0.12, 0.1],
      hips: [2, -16, 0],
      chest: [4, -30, 0],
      head: [10, -20, 0],
      armL: TUCKED_IN,
      armR: arm(36, -104, 4, { cock: 20 }),
    },
    easeOut,
  ],
  [0.8, { shift: [0, -0.09, 0.06], head: [-2, -6, 0], armR: arm(40, -108, 10, { cock: 24 }) }],
  [1, READY],
);

export const BURSTS: Record<string, Motion> = { burstWater, burstFire, burstGrass, burstLightning, burstWind };
