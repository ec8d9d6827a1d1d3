import { Quaternion, Vector3 } from 'three';
import { bendLimb } from '../limb.ts';
import { jointIndex, type Model } from '../model.ts';
import type { Rig } from '../rig.ts';

/** The joints of an arm or a leg. */
export interface Limb {
  upper: number;
  lower: number;
  end: number;
}

export const ARM = ['arm', 'forearm', 'hand'] as const;
export const LEG = ['thigh', 'shin', 'foot'] as const;

const [root, middle, end, pole, reach, scale] = Array.from({ length: 6 }, () => new Vector3());
const turn = new Quaternion();

/** `undefined` if the model names its bones otherwise. */
export function findLimb(model: Model, bones: typeof ARM | typeof LEG, side: string): Limb | undefined {
  const [upper, lower, end] = bones.map((name) => jointIndex(model, name + side));
  return Math.min(upper, lower, end) < 0 ? undefined : { upper, lower, end };
}

/** Brings a wrist or an ankle as near to a place as it goes, turned as given. The rig then needs updating. */
export function reachFor(rig: Rig, limb: Limb, goal: Vector3, endTurn: Quaternion): void {
  rig.headOf(limb.upper, root);
  rig.headOf(limb.lower, middle).sub(root);
  rig.headOf(limb.end, end).sub(root);
  pole.copy(middle).projectOnPlane(end);
  bendLimb(middle.length(), middle.distanceTo(end), reach.subVectors(goal, root), pole, middle);
  rig.aimJoint(limb.upper, middle.add(root));
  rig.aimJoint(limb.lower, reach.add(root));
  rig.updateJoint(limb.end).decompose(end, turn, scale);
  rig.turnJoint(limb.end, turn.invert().premultiply(endTurn));
}
