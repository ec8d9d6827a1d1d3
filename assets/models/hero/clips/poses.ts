import { arm, READY, type Stance } from './stance.ts';

// What her strikes, skills and evasions share.

/** The shield flung out behind, to balance a cut. */
export const SHIELD_BACK = arm(40, -138, 44, { twist: -10 });
export const SHIELD_AHEAD = arm(30, -22, 62, { twist: -45 });
export const SHIELD_TUCKED = arm(58, -104, 92, { twist: -15, yaw: -38 });

/** A deep lunge on the right foot, turned to the left: where a forehand ends. */
export const LUNGE_RIGHT: Partial<Stance> = {
  shift: [0.02, -0.23, 0.12],
  hips: [16, 38, 0],
  chest: [26, 58, -6],
  head: [6, 14, 0],
  footL: [0.2, 0, -0.44, 55, 32],
  footR: [-0.12, 0, 0.42, 8, 0],
};

/** The same on the left foot, open to the right: where a backhand ends. */
export const LUNGE_LEFT: Partial<Stance> = {
  shift: [0, -0.23, 0.1],
  hips: [15, -36, 0],
  chest: [20, -58, 4],
  head: [2, -12, 5],
  footL: [0.15, 0, 0.42, -4, 0],
  footR: [-0.2, 0, -0.48, -55, 32],
};

/** Down on one knee, with the sword driven into the ground. */
export const PLANTED: Stance = {
  ...READY,
  shift: [0, -0.44, -0.02],
  hips: [16, 4, 0],
  chest: [30, 16, 0],
  head: [24, 0, 0],
  footL: [0.2, 0, 0.26, 14, 0],
  footR: [-0.15, 0, -0.4, -10, 62],
  armL: SHIELD_BACK,
  armR: arm(92, -24, 44, { cock: 92, yaw: 4 }),
  twirl: 180,
};

/** Drawing the sword out of the ground, and twirling it back to a forward grip. */
export const UNPLANTING: Partial<Stance> = {
  ...READY,
  shift: [0, -0.18, 0],
  armR: arm(74, -14, 60, { cock: 80, yaw: -25 }),
  twirl: 130,
};
