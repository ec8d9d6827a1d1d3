import { wave } from '../../kit/index.ts';
import type { Bearing } from '../../person/clips/bearing.ts';
import { type Arm, arm, STANDING, type Stance } from '../../person/clips/stance.ts';

/** The bow arm, locked out at some degrees above the level. `cant` tips the bow over towards the flat. */
export function aiming(degrees: number, cant = 12): Arm {
  return arm(90, degrees + 5, 6, { cock: 84, twist: cant, yaw: 12 });
}

/** Upright and side on, with the bow low before him and his other hand by the quiver. */
export const READY: Stance = {
  ...STANDING,
  shift: [0, -0.07, 0],
  hips: [4, -42, 0],
  chest: [6, -36, 0],
  head: [2, -6, 0],
  footL: [0.13, 0, 0.24, -14, 0],
  footR: [-0.17, 0, -0.22, -66, 4],
  armL: arm(66, -52, 34, { cock: 84, twist: 22, yaw: -8 }),
  armR: arm(58, -92, 78, { yaw: -18 }),
};

/** An arrow is on the string, and the bow is coming up. */
export const NOCKED: Partial<Stance> = {
  hips: [4, -50, 0],
  chest: [8, -48, 0],
  armL: arm(88, -12, 54, { cock: 76, twist: 28, yaw: 20 }),
  join: 1,
  along: 0.25,
  primed: 1,
};

export const DRAWN: Stance = {
  ...READY,
  shift: [0, -0.09, -0.03],
  hips: [0, -62, 0],
  chest: [0, -80, 3],
  head: [2, -14, 4],
  footL: [0.08, 0, 0.3, -30, 0],
  footR: [-0.1, 0, -0.3, -85, 0],
  armL: aiming(0),
  armR: arm(6, -104, 84, { twist: -70 }),
  join: 1,
  along: 1,
  primed: 1,
};

/** On his right knee. */
export const KNEELING: Partial<Stance> = {
  shift: [0, -0.43, -0.06],
  hips: [4, -46, 0],
  footL: [0.12, 0, 0.36, -10, 0],
  footR: [-0.02, 0, -0.46, -30, 72],
};

export const BEARING: Bearing = {
  ready: READY,
  // The bow is held across him like a bar.
  guarding: {
    ...READY,
    shift: [0, -0.2, -0.04],
    hips: [10, -30, 0],
    chest: [16, -22, 0],
    head: [14, -4, 0],
    footL: [0.16, 0, 0.28, -4, 0],
    footR: [-0.22, 0, -0.3, -55, 14],
    armL: arm(40, 2, 70, { cock: 60, yaw: 14 }),
    armR: arm(48, 6, 104, { yaw: 10 }),
  },
  parrying: { armL: arm(4, -68, 20, { cock: 70 }), armR: arm(56, -112, 96) },
  running: (phase) => ({ armL: arm(52, -112 + wave(phase) * 12, 30, { cock: 90, twist: 10 }) }),
  stowing: { armL: 'overShoulder', armR: 'free' },
};
