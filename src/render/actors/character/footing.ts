import { Quaternion, Vector3 } from 'three';
import { clamp } from '../../../core/maths.ts';
import { bendLimb } from '../limb.ts';
import { jointIndex } from '../model.ts';
import type { Rig } from '../rig.ts';

const UP = new Vector3(0, 1, 0);
const MOST_RISE_METRES = 0.4;
const LEVEL = 0.9995;

interface Leg {
  thigh: number;
  shin: number;
  foot: number;
  /** Where the ankle should be, and how the foot should be turned. */
  goal: Vector3;
  turn: Quaternion;
}

const [origin, hip, knee, ankle, pole, reach, scale] = Array.from({ length: 7 }, () => new Vector3());
const [tilt, turn] = [new Quaternion(), new Quaternion()];

/** Fits the legs of a pose made for level ground to a slope, and bends them to take a landing. */
export class Footing {
  private readonly legs: Leg[];

  constructor(private readonly rig: Rig) {
    this.legs = ['L', 'R']
      .map((side) => ['thigh', 'shin', 'foot'].map((name) => jointIndex(rig.model, name + side)))
      .filter((joints) => !joints.includes(-1))
      .map(([thigh, shin, foot]) => ({ thigh, shin, foot, goal: new Vector3(), turn: new Quaternion() }));
  }

  /** The ground is the plane with this normal through the rig's place. The rig must be up to date, and is left so. */
  apply(normal: Vector3, crouchMetres = 0): void {
    if (normal.y > LEVEL && Math.abs(crouchMetres) < 0.002) return;
    const { rig, legs } = this;
    origin.setFromMatrixPosition(rig.placement);
    tilt.setFromUnitVectors(UP, normal);
    let lowest = 0;
    for (let i = 0; i < legs.length; i++) {
      const { foot, goal, turn } = legs[i];
      rig.matrices[foot].decompose(goal, turn, scale);
      const slope = -(normal.x * (goal.x - origin.x) + normal.z * (goal.z - origin.z)) / normal.y;
      const rise = clamp(slope, -MOST_RISE_METRES, MOST_RISE_METRES);
      goal.y += rise;
      turn.premultiply(tilt);
      lowest = Math.min(lowest, rise);
    }
    // She sinks by less than the lower foot does: her knees have some slack, and at a run that foot is in the air.
    rig.placement.setPosition(origin.x, origin.y + lowest * 0.6 - crouchMetres, origin.z);
    rig.update();
    for (let i = 0; i < legs.length; i++) this.reach(legs[i]);
    rig.update();
  }

  private reach(leg: Leg): void {
    const { rig } = this;
    rig.headOf(leg.thigh, hip);
    rig.headOf(leg.shin, knee).sub(hip);
    rig.headOf(leg.foot, ankle).sub(hip);
    pole.copy(knee).projectOnPlane(ankle);
    bendLimb(knee.length(), knee.distanceTo(ankle), reach.subVectors(leg.goal, hip), pole, knee);
    rig.aimJoint(leg.thigh, knee.add(hip));
    rig.aimJoint(leg.shin, reach.add(hip));
    rig.updateJoint(leg.foot).decompose(ankle, turn, scale);
    rig.turnJoint(leg.foot, turn.invert().premultiply(leg.turn));
  }
}
