import { arm, type Stance } from './stance.ts';

// What many people's strikes, skills and evasions share.

/** An arm flung out behind, to balance a cut. */
export const FLUNG_BACK = arm(40, -138, 44, { twist: -10 });
export const HELD_AHEAD = arm(30, -22, 62, { twist: -45 });
export const TUCKED_IN = arm(58, -104, 92, { twist: -15, yaw: -38 });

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

/** Off the ground with the legs drawn up. */
export const TUCKED_LEGS: Partial<Stance> = { footL: [0.1, 0.3, 0.14, 0, 35], footR: [-0.1, 0.24, -0.2, -10, 65] };

/** Straight out to the side. */
export const SPREAD = arm(8, -86, 12, { twist: -20 });
