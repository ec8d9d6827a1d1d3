import { Vector3 } from 'three';
import { add, type Pose, wave } from '../../kit/index.ts';
import type { Bearing } from '../../person/clips/bearing.ts';
import { twirl } from '../../person/clips/index.ts';
import { arm, handTurn, STANDING, type Stance, takeHold } from '../../person/clips/stance.ts';
import { LEFT } from '../../person/skeleton.ts';
import { STAFF_HELD } from '../skeleton.ts';

/** How much bigger the seed is with a spell fully gathered. */
const SWELLING = 1.1;

/** `along` is where the left hand grips, in metres up the staff from the right. The seed swells while it is `primed`. */
export function wieldStaff(pose: Pose, { twirl: degrees, join, along, primed }: Stance): void {
  twirl(pose, 'staff', degrees);
  pose.scale('seed', 1 + primed * SWELLING);
  if (join === 0) return;
  const at = pose.positionOf('staff', add(STAFF_HELD, [0, 0, along]));
  const shaft = new Vector3(0, 0, 1).applyQuaternion(pose.rotationOf('staff'));
  const knuckles = at.clone().sub(pose.positionOf('armL')).projectOnPlane(shaft).normalize();
  const turn = handTurn(LEFT, knuckles, shaft.clone().cross(knuckles));
  takeHold(pose, LEFT, { at, turn, pole: new Vector3(0.7, -0.7, -0.2) }, join);
}

/** Knees together, the staff upright at her side, and the other hand ready to shape a spell. */
export const READY: Stance = {
  ...STANDING,
  shift: [0, -0.06, 0],
  hips: [6, -14, 0],
  chest: [6, -10, 0],
  head: [0, -2, 2],
  footL: [0.15, 0, 0.14, -8, 0],
  footR: [-0.17, 0, -0.14, -8, 10],
  armL: arm(58, -48, 84, { twist: 50, yaw: -14 }),
  armR: arm(86, -46, 72, { cock: 80, yaw: -42, twist: -10 }),
  along: -0.2,
};

/** The staff held upright before her in both hands. */
export const CLASPED: Partial<Stance> = { armR: arm(90, -24, 78, { cock: 76, yaw: 18 }), join: 1 };

export const BEARING: Bearing = {
  ready: READY,
  // She hides behind the staff, held across her.
  guarding: {
    ...READY,
    shift: [0, -0.19, -0.05],
    hips: [14, -8, 0],
    chest: [20, -4, 0],
    head: [20, 0, 0],
    footL: [0.18, 0, 0.18, -10, 0],
    footR: [-0.2, 0, -0.24, -10, 22],
    armL: arm(40, -10, 70),
    armR: arm(22, -16, 60, { cock: 82, pitch: 6 }),
    join: 1,
    along: 0.32,
  },
  parrying: { armL: arm(20, -70, 30), armR: arm(50, 10, 20, { cock: 70, yaw: -30 }), join: 0, primed: 0.6 },
  // She keeps a hand on her hat.
  running: (phase) => ({
    armL: arm(66, 44, 96, { yaw: -42, twist: 30 }),
    armR: arm(62, -108 - wave(phase) * 10, 44, { cock: 100 }),
  }),
  stowing: { armL: 'free', armR: 'behind' },
};

export const POINTING = arm(92, -6, 10, { cock: 26, yaw: 8 });
export const ALOFT = arm(88, 50, 14, { cock: 34, yaw: -22 });
/** On one toe, with the other heel kicked up. */
export const ON_TIPTOE: Partial<Stance> = {
  shift: [0, 0.04, 0],
  hips: [0, 0, 0],
  chest: [-8, 0, 0],
  footL: [0.04, 0, 0, 0, 42],
  footR: [-0.08, 0.3, -0.26, -10, 80],
};
/** Crouched, with the staff's foot driven into the ground. */
export const ROOTED: Partial<Stance> = {
  shift: [0, -0.34, -0.04],
  hips: [18, 0, 0],
  chest: [22, 8, 0],
  head: [16, 0, 0],
  footL: [0.24, 0, 0.08, 4, 0],
  footR: [-0.24, 0, -0.1, -4, 10],
  armR: arm(90, -22, 40, { cock: 88, yaw: 14 }),
  join: 1,
};
