import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Model } from './model.ts';
import { POSE_OFFSETS, POSE_STRIDE, type Pose, samplePose } from './pose.ts';

const position = new Vector3();
const quaternion = new Quaternion();
const scale = new Vector3();
const parentTurn = new Quaternion();
const swing = new Quaternion();
const pointing = new Vector3();
const wanted = new Vector3();
const toParent = new Matrix4();
const skinning = new Matrix4();

/** One posed copy of a model's skeleton. */
export class Rig {
  readonly pose: Pose;
  /** From the model's space to the world's. */
  readonly placement = new Matrix4();
  /** From each joint's space to the world's, as of the last `update`. */
  readonly matrices: Matrix4[];

  constructor(readonly model: Model) {
    this.pose = model.rest.slice();
    this.matrices = model.joints.map(() => new Matrix4());
    this.update();
  }

  /** Takes the pose of one clip. A clip that the model lacks gives the rest pose. */
  play(clip: string, phase: number): this {
    samplePose(this.pose, this.model.rest, this.model.clips.get(clip), phase);
    return this.update();
  }

  update(): this {
    for (let joint = 0; joint < this.matrices.length; joint++) this.updateJoint(joint);
    return this;
  }

  /** Works out one joint's matrix from its parent's. */
  updateJoint(joint: number): Matrix4 {
    const start = joint * POSE_STRIDE;
    position.fromArray(this.pose, start + POSE_OFFSETS.position);
    quaternion.fromArray(this.pose, start + POSE_OFFSETS.quaternion).normalize();
    scale.fromArray(this.pose, start + POSE_OFFSETS.scale);
    const { parent } = this.model.joints[joint];
    return this.matrices[joint]
      .compose(position, quaternion, scale)
      .premultiply(parent < 0 ? this.placement : this.matrices[parent]);
  }

  /** Turns a joint about its head, in the world's axes. Its descendants then need updating. */
  turnJoint(joint: number, turn: Quaternion): void {
    const { parent } = this.model.joints[joint];
    const start = joint * POSE_STRIDE + POSE_OFFSETS.quaternion;
    (parent < 0 ? this.placement : this.matrices[parent]).decompose(position, parentTurn, scale);
    quaternion.fromArray(this.pose, start).premultiply(parentTurn).premultiply(turn).premultiply(parentTurn.invert());
    quaternion.toArray(this.pose, start);
    this.updateJoint(joint);
  }

  /** Turns a joint by the shortest way, to point at a place in the world. */
  aimJoint(joint: number, target: Vector3): void {
    const { parent, tip } = this.model.joints[joint];
    const start = joint * POSE_STRIDE;
    wanted.copy(target).applyMatrix4(toParent.copy(parent < 0 ? this.placement : this.matrices[parent]).invert());
    wanted.sub(position.fromArray(this.pose, start + POSE_OFFSETS.position)).normalize();
    quaternion.fromArray(this.pose, start + POSE_OFFSETS.quaternion).normalize();
    swing.setFromUnitVectors(pointing.copy(tip).applyQuaternion(quaternion).normalize(), wanted);
    quaternion.premultiply(swing).toArray(this.pose, start + POSE_OFFSETS.quaternion);
    this.updateJoint(joint);
  }

  headOf(joint: number, out: Vector3): Vector3 {
    return out.setFromMatrixPosition(this.matrices[joint]);
  }

  tipOf(joint: number, out: Vector3): Vector3 {
    return out.copy(this.model.joints[joint].tip).applyMatrix4(this.matrices[joint]);
  }

  /** Writes the matrices that `skinIndex` counts, 16 numbers each: one row of a bone texture. */
  writeSkinning(out: Float32Array, offset = 0): void {
    const { bindings } = this.model;
    for (let i = 0; i < bindings.length; i++) {
      skinning.multiplyMatrices(this.matrices[bindings[i].joint], bindings[i].inverse).toArray(out, offset + i * 16);
    }
  }
}
