import { Object3D, Quaternion, Vector3 } from 'three';
import { bendLimb } from '../../../src/render/actors/limb.ts';
import { type Angles, facing, type Point, rotation, vector } from './shape.ts';
import { type Bone, boneIndex } from './skeleton.ts';

/** A scale too small to be seen. One of 0 would have no normals. */
export const HIDDEN = 0.001;

/** A skeleton being posed. Work from the root outwards: `orient`, `aim`, `place` and `reach` read the parents. */
export class Pose {
  /** In the order of the bones. */
  readonly joints: Object3D[];

  constructor(private readonly bones: readonly Bone[]) {
    this.joints = bones.map(() => new Object3D());
    for (const [index, { parent, head, restTurn }] of bones.entries()) {
      this.joints[index].position.set(...head);
      if (restTurn) this.joints[index].quaternion.copy(restTurn);
      if (parent === null) continue;
      this.joints[index].position.sub(vector(this.bone(parent).head));
      this.joint(parent).add(this.joints[index]);
    }
  }

  /** Shifts a bone, in its parent's axes. */
  move(name: string, offset: Point): this {
    this.joint(name).position.add(vector(offset));
    return this;
  }

  /** Turns a bone further about its head, in its parent's axes. */
  turn(name: string, angles: Angles | Quaternion): this {
    this.joint(name).quaternion.premultiply(angles instanceof Quaternion ? angles : rotation(angles));
    return this;
  }

  /** Scales a bone and all that hangs from it. */
  scale(name: string, scale: number | Point): this {
    this.joint(name).scale.multiply(typeof scale === 'number' ? new Vector3().setScalar(scale) : vector(scale));
    return this;
  }

  /** Stretches a bone along y and keeps its volume; below 1 it squashes. */
  stretch(name: string, amount: number): this {
    return this.scale(name, [amount ** -0.5, amount, amount ** -0.5]);
  }

  /** Sets a bone's rotation in the model's axes, whatever its parents do. */
  orient(name: string, angles: Angles | Quaternion): this {
    const joint = this.joint(name);
    const parent = joint.parent?.getWorldQuaternion(new Quaternion()) ?? new Quaternion();
    joint.quaternion
      .copy(parent.invert().multiply(angles instanceof Quaternion ? angles : rotation(angles)))
      .normalize();
    return this;
  }

  /** Puts a bone's head at a point of the model's space, whatever its parents do. */
  place(name: string, point: Point | Vector3): this {
    const joint = this.joint(name);
    joint.position.copy(joint.parent?.worldToLocal(vector(point)) ?? vector(point));
    return this;
  }

  /** Points a bone along a direction of the model's space, by the shortest turn. */
  aim(name: string, direction: Point | Vector3): this {
    const current = this.rotationOf(name);
    const pointing = this.span(name).normalize().applyQuaternion(current);
    return this.orient(
      name,
      new Quaternion().setFromUnitVectors(pointing, vector(direction).normalize()).multiply(current),
    );
  }

  /**
   * Bends a limb so that the lower bone's tip comes as near to `target` as it can, with the knee or elbow towards
   * `pole`. A limb built with a slight bend works as a hinge, and so never twists.
   */
  reach(upper: string, lower: string, target: Point | Vector3, pole: Point | Vector3): this {
    const [upperSpan, lowerSpan] = [this.span(upper), this.span(lower)];
    const reach = vector(target).sub(this.positionOf(upper));
    const joint = new Vector3();
    bendLimb(upperSpan.length(), lowerSpan.length(), reach, vector(pole), joint);
    const onwards = reach.clone().sub(joint);
    const restHinge = upperSpan.clone().cross(lowerSpan);
    if (restHinge.lengthSq() < 1e-12) return this.aim(upper, joint).aim(lower, onwards);
    const hinge = joint.clone().cross(onwards);
    this.orient(upper, facing(joint, hinge).multiply(facing(upperSpan, restHinge).invert()));
    return this.orient(lower, facing(onwards, hinge).multiply(facing(lowerSpan, restHinge).invert()));
  }

  /** Where a bone has carried a point of the model at rest; by default, its own head. */
  positionOf(name: string, restPoint: Point = this.bone(name).head): Vector3 {
    return this.joint(name).localToWorld(vector(restPoint).sub(vector(this.bone(name).head)));
  }

  rotationOf(name: string): Quaternion {
    return this.joint(name).getWorldQuaternion(new Quaternion());
  }

  private span(name: string): Vector3 {
    const { head, tip } = this.bone(name);
    return vector(tip).sub(vector(head));
  }

  private bone(name: string): Bone {
    return this.bones[boneIndex(this.bones, name)];
  }

  private joint(name: string): Object3D {
    return this.joints[boneIndex(this.bones, name)];
  }
}
