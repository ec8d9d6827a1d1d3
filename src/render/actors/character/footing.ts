import { Quaternion, Vector3 } from 'three';
import { clamp } from '../../../core/maths.ts';
import type { Rig } from '../rig.ts';
import { findLimb, LEG, type Limb, reachFor } from './reach.ts';

const UP = new Vector3(0, 1, 0);
const MOST_RISE_METRES = 0.4;
const LEVEL = 0.9995;

interface Leg extends Limb {
  /** Where the ankle should be, and how the foot should be turned. */
  goal: Vector3;
  turn: Quaternion;
}

const [origin, scale] = [new Vector3(), new Vector3()];
const tilt = new Quaternion();

/** Fits the legs of a pose made for level ground to a slope, and bends them to take a landing. */
export class Footing {
  private readonly legs: Leg[];

  constructor(private readonly rig: Rig) {
    this.legs = ['L', 'R'].flatMap((side) => {
      const limb = findLimb(rig.model, LEG, side);
      return limb ? { ...limb, goal: new Vector3(), turn: new Quaternion() } : [];
    });
  }

  /** The ground is the plane with this normal through the rig's place. The rig must be up to date, and is left so. */
  apply(normal: Vector3, crouchMetres = 0): void {
    if (normal.y > LEVEL && Math.abs(crouchMetres) < 0.002) return;
    const { rig, legs } = this;
    origin.setFromMatrixPosition(rig.placement);
    tilt.setFromUnitVectors(UP, normal);
    let lowest = 0;
    for (let i = 0; i < legs.length; i++) {
      const { end, goal, turn } = legs[i];
      rig.matrices[end].decompose(goal, turn, scale);
      const slope = -(normal.x * (goal.x - origin.x) + normal.z * (goal.z - origin.z)) / normal.y;
      const rise = clamp(slope, -MOST_RISE_METRES, MOST_RISE_METRES);
      goal.y += rise;
      turn.premultiply(tilt);
      lowest = Math.min(lowest, rise);
    }
    // She sinks by less than the lower foot does: her knees have some slack, and at a run that foot is in the air.
    rig.placement.setPosition(origin.x, origin.y + lowest * 0.6 - crouchMetres, origin.z);
    rig.update();
    for (let i = 0; i < legs.length; i++) reachFor(rig, legs[i], legs[i].goal, legs[i].turn);
    rig.update();
  }
}
