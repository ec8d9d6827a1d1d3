import { easeIn, easeOut, linear } from '../../kit/index.ts';
import { FLUNG_BACK, HELD_AHEAD, LUNGE_RIGHT, SPREAD } from '../../person/clips/poses.ts';
import { arm, type Motion, stanceClip } from '../../person/clips/stance.ts';
import { ALOFT, CLASPED, ON_TIPTOE, POINTING, READY, ROOTED } from './poses.ts';

/** She spins the staff like a baton, and flings what it has gathered. */
const sow = stanceClip(
  { seconds: 0.8, frames: 48 },
  READY,
  [0.07, { chest: [-4, -30, 4], armL: HELD_AHEAD, armR: arm(90, 0, 20, { yaw: -70 }), twirl: 120 }, easeIn],
  [
    0.26,
    {
      shift: [-0.02, -0.12, -0.1],
      hips: [0, -34, 0],
      chest: [-12, -56, 8],
      footL: [0.12, 0.2, 0.2, 0, 20],
      armR: arm(116, 70, 60, { yaw: -16 }),
      twirl: 720,
      primed: 1.2,
    },
    linear,
  ],
  [0.345, { ...LUNGE_RIGHT, chest: [18, 34, 0], armL: FLUNG_BACK, armR: POINTING }, easeIn],
  [0.52, { shift: [0.02, -0.26, 0.16], chest: [28, 48, -4], armR: { ...POINTING, swing: -20 }, primed: 0 }, easeOut],
  [0.76, { shift: [0.02, -0.2, 0.1], chest: [20, 44, -4] }],
  [1, { ...READY, twirl: 720 }],
);

/** Up on her toes, and the staff's foot comes down. */
const plant = stanceClip(
  { seconds: 0.8, frames: 30 },
  READY,
  [0.08, { ...CLASPED, shift: [0, -0.18, 0] }],
  [
    0.27,
    {
      ...ON_TIPTOE,
      shift: [0, 0.16, 0],
      footL: [0.08, 0.14, 0, 0, 60],
      head: [-16, 0, 0],
      armR: arm(90, 14, 40, { cock: 58, yaw: 14 }),
      primed: 1.2,
    },
    easeOut,
  ],
  [0.345, ROOTED, easeIn],
  [0.48, { shift: [0, -0.41, -0.04], chest: [32, 8, 0], head: [28, 0, 0], primed: 0 }, easeOut],
  [0.76, { ...ROOTED, head: [-6, 0, 0] }],
  [1, READY],
);

/** She bows over the seed, and opens like a flower. */
const bless = stanceClip(
  { seconds: 0.9, frames: 30 },
  READY,
  [0.24, { ...CLASPED, shift: [0, -0.2, 0], hips: [12, 0, 0], chest: [24, 0, 0], head: [30, 0, 0], primed: 0.8 }],
  [
    0.36,
    { ...ON_TIPTOE, chest: [-14, 0, -6], head: [-20, 0, -6], armL: SPREAD, armR: ALOFT, join: 0, primed: 1.3 },
    easeOut,
  ],
  [0.56, { shift: [0, 0.06, 0], chest: [-16, 12, -10], armR: { ...ALOFT, yaw: -44 }, primed: 0.3 }],
  [0.74, { chest: [-8, -6, 2], head: [-8, 0, 6], armR: { ...ALOFT, swing: 36 }, primed: 0 }],
  [1, READY],
);

/** A curtsy, a twirl that lifts her off the ground, and the staff driven in with all her weight. */
const burst = stanceClip(
  { seconds: 1.8, frames: 72, trail: [0.17, 0.3] },
  READY,
  [
    0.08,
    {
      shift: [0, -0.24, 0],
      hips: [14, 0, 0],
      chest: [22, 0, 6],
      head: [14, 0, 12],
      footL: [0.02, 0, 0.12, 20, 0],
      footR: [0.1, 0, -0.26, -20, 50],
      armL: arm(40, -84, 24),
      primed: 0.4,
    },
  ],
  [0.15, { shift: [0, -0.28, 0], chest: [14, -30, 4], head: [-6, -6, 8], primed: 0.8 }],
  [0.21, { ...ON_TIPTOE, armL: SPREAD, armR: arm(160, 70, 14, { cock: 34 }), spin: [0, 170, 0] }, easeIn],
  [
    0.28,
    {
      shift: [0, 0.62, 0],
      chest: [-16, 0, 0],
      head: [-18, 0, 0],
      footL: [0.06, 0.66, 0, 0, 65],
      footR: [-0.08, 0.95, -0.24, 0, 85],
      armR: ALOFT,
      spin: [0, 360, 0],
      primed: 2,
    },
    easeOut,
  ],
  [0.32, { shift: [0, 0.68, 0], armR: arm(90, 20, 36, { cock: 54, yaw: 12 }), join: 1 }],
  [0.355, ROOTED, easeIn],
  [0.44, { shift: [0, -0.44, -0.04], chest: [36, 8, 0], head: [32, 0, 0], primed: 0.8 }, easeOut],
  [0.62, { ...ROOTED, head: [-14, 0, 0], primed: 0.4 }],
  [0.76, { ...ON_TIPTOE, head: [-10, 0, 8], armL: arm(-40, -80, 16), armR: ALOFT, join: 0, primed: 0 }, easeOut],
  [0.85, { shift: [0, 0.02, 0], head: [-4, 0, 10] }],
  [1, { ...READY, spin: [0, 360, 0] }],
);

export const SKILLS: Record<string, Motion> = {
  skill1: sow,
  skill2: plant,
  skill3: bless,
  burst,
};
