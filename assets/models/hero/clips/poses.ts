import { wave } from '../../kit/index.ts';
import type { Bearing } from '../../person/clips/bearing.ts';
import { FLUNG_BACK } from '../../person/clips/poses.ts';
import { arm, STANDING, type Stance } from '../../person/clips/stance.ts';

/** Shield forwards, blade low and out to the side, where a camera behind her can see it. */
export const READY: Stance = {
  ...STANDING,
  shift: [0, -0.11, 0],
  hips: [8, -28, 0],
  chest: [12, -20, 0],
  head: [2, -4, 0],
  footL: [0.17, 0, 0.23, 0, 0],
  footR: [-0.21, 0, -0.21, -50, 8],
  armL: arm(36, -36, 92, { twist: -46, yaw: 12 }),
  armR: arm(62, -76, 44, { cock: 46, yaw: -52, twist: -20 }),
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
  armL: FLUNG_BACK,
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

const GUARDING: Stance = {
  ...READY,
  shift: [0, -0.2, -0.02],
  hips: [12, -34, 0],
  chest: [20, -34, 0],
  head: [12, -6, 0],
  footL: [0.16, 0, 0.28, -4, 0],
  footR: [-0.22, 0, -0.3, -55, 14],
  armL: arm(-2, 2, 104, { twist: -84, pitch: -4, yaw: 24 }),
  armR: arm(52, -98, 78, { cock: 50, yaw: -14 }),
};

export const BEARING: Bearing = {
  ready: READY,
  guarding: GUARDING,
  parrying: { armL: arm(-28, -72, 34, { twist: -50 }), armR: arm(56, -112, 96, { cock: 46 }) },
  running: (phase) => ({
    armL: arm(52, -58 + wave(phase) * 13, 92, { twist: -25 }),
    // The blade trails behind her.
    armR: arm(40, -128 - wave(phase) * 9, 22, { cock: 30, twist: 170 }),
  }),
  stowing: { armL: 'behind', armR: 'overShoulder' },
};
