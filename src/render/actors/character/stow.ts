import { Quaternion, Vector3 } from 'three';
import { jointIndex } from '../model.ts';
import type { Rig } from '../rig.ts';

const [heldPlace, stowedPlace, scale] = [new Vector3(), new Vector3(), new Vector3()];
const [heldTurn, stowedTurn] = [new Quaternion(), new Quaternion()];

/** Carries the things that a model holds between its hands and the places where they hang. */
export class Stow {
  private readonly props: { held: number; stowed: number; parts: number[] }[];

  constructor(private readonly rig: Rig) {
    const { joints } = rig.model;
    const partsOf = (whole: number): number[] =>
      joints.flatMap(({ parent }, joint) => (parent === whole ? [joint, ...partsOf(joint)] : []));
    this.props = joints
      .map(({ stowAt }, held) => ({ held, stowed: stowAt ? jointIndex(rig.model, stowAt) : -1, parts: partsOf(held) }))
      .filter(({ stowed }) => stowed >= 0);
  }

  /** 0 leaves them in hand, and 1 puts them away. It lasts until the rig's next `update`. */
  apply(amount: number): void {
    const { matrices } = this.rig;
    for (let i = 0; i < this.props.length && amount > 0; i++) {
      const { held, stowed, parts } = this.props[i];
      matrices[stowed].decompose(stowedPlace, stowedTurn, scale);
      matrices[held].decompose(heldPlace, heldTurn, scale);
      matrices[held].compose(heldPlace.lerp(stowedPlace, amount), heldTurn.slerp(stowedTurn, amount), scale);
      for (let part = 0; part < parts.length; part++) this.rig.updateJoint(parts[part]);
    }
  }
}
