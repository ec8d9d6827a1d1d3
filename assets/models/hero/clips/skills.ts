import { easeIn, easeOut, linear } from '../../kit/index.ts';
import { FLUNG_BACK, HELD_AHEAD, LUNGE_LEFT, LUNGE_RIGHT, TUCKED_IN } from '../../person/clips/poses.ts';
import { arm, type Motion, stanceClip } from '../../person/clips/stance.ts';
import { PLANTED, READY, UNPLANTING } from './poses.ts';

// Holding the button to aim stretches the wind-up, so each skill has a pose worth holding before phase 0.3.

/** She draws back like an ebb, then sweeps the wave away and shoves it on with her shield. */
const skillWater = stanceClip(
  { seconds: 0.7, frames: 40, trail: [0.27, 0.58] },
  READY,
  [
    0.13,
    {
      shift: [0.04, -0.16, -0.08],
      hips: [6, 14, 0],
      chest: [8, 36, 0],
      footL: [0.22, 0.06, -0.08, 30, 15],
      armL: TUCKED_IN,
      armR: arm(10, 30, 60, { cock: 40 }),
    },
  ],
  [
    0.27,
    {
      shift: [0.08, -0.3, -0.2],
      hips: [14, 46, 0],
      chest: [22, 80, -10],
      head: [2, 16, 0],
      footL: [0.26, 0, -0.34, 65, 0],
      footR: [-0.16, 0, 0.34, 10, -14],
      armL: FLUNG_BACK,
      armR: arm(-20, 96, 50, { cock: 58 }),
    },
  ],
  [
    0.345,
    {
      shift: [0, -0.27, 0.04],
      hips: [16, 0, 0],
      chest: [24, 4, 0],
      head: [2, 0, 0],
      footL: [0.18, 0.08, 0.2, 0, -6],
      footR: [-0.18, 0, -0.14, -25, 20],
      armL: TUCKED_IN,
      armR: arm(-14, -22, 10, { cock: 32, pitch: -4 }),
    },
    easeIn,
  ],
  [
    0.56,
    {
      ...LUNGE_LEFT,
      shift: [0, -0.28, 0.2],
      footL: [0.15, 0, 0.52, -4, 0],
      armL: arm(10, -8, 84, { twist: -75 }),
      armR: arm(-24, -136, 6, { cock: 20 }),
    },
    easeOut,
  ],
  [0.76, { shift: [0, -0.25, 0.17], armR: arm(-16, -140, 14, { cock: 24, twist: -60 }) }],
  [1, READY],
);

/** From a crouch with the blade trailing, up off the ground behind it. */
const skillFire = stanceClip(
  { seconds: 0.72, frames: 40, trail: [0.27, 0.57] },
  { ...READY, armR: arm(215, 80, 30, { cock: 50 }) },
  [
    0.26,
    {
      shift: [-0.03, -0.36, -0.04],
      hips: [26, -40, 0],
      chest: [40, -66, 10],
      head: [4, -14, 0],
      footL: [0.18, 0, 0.34, 0, 0],
      footR: [-0.24, 0, -0.32, -55, 25],
      armL: HELD_AHEAD,
      armR: arm(222, 116, 16, { cock: 46, yaw: -12 }),
    },
  ],
  [
    0.345,
    {
      shift: [0, -0.06, 0.1],
      hips: [4, 14, 0],
      chest: [2, 18, -4],
      head: [-4, 0, 0],
      footL: [0.12, 0.02, -0.06, 10, 45],
      footR: [-0.1, 0.3, 0.24, 0, 25],
      armL: TUCKED_IN,
      armR: arm(238, -8, 14, { cock: 30, yaw: -12 }),
    },
    easeIn,
  ],
  [
    0.57,
    {
      shift: [0, 0.46, 0.1],
      hips: [-6, 40, 0],
      chest: [-16, 62, -12],
      head: [-20, 16, 0],
      footL: [0.1, 0.46, -0.1, 30, 65],
      footR: [-0.02, 0.72, 0.22, 25, 45],
      armL: arm(55, -115, 40),
      armR: arm(248, -106, 8, { cock: 20, yaw: -12 }),
    },
    easeOut,
  ],
  [0.66, { shift: [0, 0.42, 0.08], armR: arm(236, -106, 20, { cock: 24, yaw: -12 }) }],
  [0.83, { ...READY, shift: [0, -0.27, 0], chest: [24, -4, 0], armR: arm(100, -60, 40, { cock: 50 }) }, easeIn],
  [1, READY],
);

/** She twirls the sword point down, lifts it high, and drives it into the ground. */
const skillGrass = stanceClip(
  { seconds: 0.72, frames: 36 },
  READY,
  [
    0.2,
    {
      shift: [0, 0.03, 0],
      hips: [-4, 0, 0],
      chest: [-14, 6, 0],
      head: [-12, 0, 0],
      footL: [0.14, 0.3, 0.22, 8, 25],
      footR: [-0.11, 0, -0.08, -14, 28],
      armL: arm(20, -84, 26),
      armR: arm(86, 54, 36, { cock: 44 }),
      twirl: 180,
    },
    easeOut,
  ],
  [0.28, { shift: [0, 0.05, 0], chest: [-17, 6, 0], armR: arm(86, 60, 34, { cock: 40 }) }],
  [0.345, PLANTED, easeIn],
  [0.46, { shift: [0, -0.49, -0.02], chest: [40, 16, 0], head: [34, 0, 0] }, easeOut],
  [0.72, { ...PLANTED, head: [0, 0, 0] }],
  [0.88, UNPLANTING],
  [1, READY],
);

/** A sprinter's crouch, then flat out behind the point. */
const skillLightning = stanceClip(
  { seconds: 0.68, frames: 36 },
  READY,
  [
    0.27,
    {
      shift: [0, -0.36, -0.14],
      hips: [24, -48, 0],
      chest: [30, -70, 0],
      head: [0, -10, 0],
      footL: [0.14, 0, 0.38, 0, -10],
      footR: [-0.2, 0, -0.36, -60, 22],
      armL: HELD_AHEAD,
      armR: arm(62, -112, 124, { cock: 46 }),
    },
    easeOut,
  ],
  [
    0.345,
    {
      shift: [0, -0.3, 0.2],
      hips: [46, 30, 0],
      chest: [54, 56, 0],
      head: [6, 8, 0],
      footL: [0.14, 0.16, -0.6, 20, 85],
      footR: [-0.08, 0.12, 0.36, 0, 20],
      armL: arm(60, -170, 16),
      armR: arm(90, -14, 4, { cock: 16 }),
    },
    easeIn,
  ],
  [0.55, { shift: [0, -0.33, 0.22] }],
  [
    0.64,
    {
      ...LUNGE_RIGHT,
      shift: [0, -0.38, 0.12],
      footR: [-0.12, 0, 0.54, 20, 0],
      footL: [0.2, 0, -0.5, 50, 40],
      armL: FLUNG_BACK,
    },
    easeOut,
  ],
  [0.8, { shift: [0, -0.33, 0.1], armR: arm(84, -24, 22, { cock: 22 }) }],
  [1, READY],
);

/** Two turns on one toe, rising, with the blade flung wide. */
const skillWind = stanceClip(
  { seconds: 0.72, frames: 52, trail: [0.27, 0.66] },
  { ...READY, armR: arm(150, 90, 50, { cock: 55 }) },
  [
    0.25,
    {
      shift: [0, -0.3, 0],
      hips: [14, -50, 0],
      chest: [20, -84, 0],
      head: [2, -24, 0],
      armL: arm(16, 30, 80, { twist: -50 }),
      armR: arm(205, 146, 24, { cock: 52 }),
    },
  ],
  [
    0.345,
    {
      shift: [0, -0.02, 0],
      hips: [0, 0, 0],
      chest: [-4, 0, 0],
      head: [-4, 16, 0],
      footL: [0.04, 0.02, 0, 0, 45],
      footR: [-0.06, 0.32, -0.1, -30, 60],
      spin: [0, 110, 0],
      armL: arm(10, -84, 20),
      armR: arm(208, 84, 6, { cock: 26 }),
    },
    easeIn,
  ],
  [
    0.56,
    {
      shift: [0, 0.3, 0],
      footL: [0.04, 0.3, 0, 0, 60],
      footR: [-0.06, 0.62, -0.1, -30, 60],
      spin: [0, 610, -4],
      armR: arm(184, 80, 6, { cock: 22 }),
    },
    linear,
  ],
  [0.72, { ...LUNGE_RIGHT, spin: [0, 720, 0], armL: FLUNG_BACK, armR: arm(172, -56, 12, { cock: 24 }) }, easeOut],
  [0.82, { armR: arm(150, -64, 30, { cock: 32 }) }],
  [1, { ...READY, spin: [0, 720, 0] }],
);

export const SKILLS: Record<string, Motion> = { skillWater, skillFire, skillGrass, skillLightning, skillWind };
