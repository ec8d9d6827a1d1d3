import type { Interpolant } from 'three';
import type { ClipExtras } from './model-format.ts';

/** Each joint's position, quaternion and scale in its parent's space, one joint after another. */
export type Pose = Float32Array;
export const POSE_OFFSETS = { position: 0, quaternion: 3, scale: 7 } as const;
export const POSE_STRIDE = 10;

export interface Channel {
  /** Where in a pose it writes. */
  offset: number;
  interpolant: Interpolant;
}

export interface Clip {
  name: string;
  seconds: number;
  loop: boolean;
  /** The ground that one cycle covers, or 0. */
  strideMetres: number;
  trail?: ClipExtras['trail'];
  channels: Channel[];
}

/** Writes a clip at a phase from 0 to 1. What the clip leaves alone is at rest, and so is everything without a clip. */
export function samplePose(out: Pose, rest: Pose, clip: Clip | undefined, phase: number): Pose {
  out.set(rest);
  if (!clip) return out;
  const seconds = phase * clip.seconds;
  for (let i = 0; i < clip.channels.length; i++) {
    const { offset, interpolant } = clip.channels[i];
    const values = interpolant.evaluate(seconds);
    for (let axis = 0; axis < values.length; axis++) out[offset + axis] = values[axis];
  }
  return out;
}

/** Moves a pose a share of the way towards another. */
export function blendPose(out: Pose, towards: Pose, amount: number): Pose {
  for (let joint = 0; joint * POSE_STRIDE < out.length; joint++) blendJoint(out, towards, joint, amount);
  return out;
}

export function blendJoint(out: Pose, towards: Pose, joint: number, amount: number): void {
  const start = joint * POSE_STRIDE;
  const from = start + POSE_OFFSETS.quaternion;
  const to = start + POSE_OFFSETS.scale;
  let dot = 0;
  for (let i = from; i < to; i++) dot += out[i] * towards[i];
  if (dot < 0) for (let i = from; i < to; i++) out[i] = -out[i];
  for (let i = start; i < start + POSE_STRIDE; i++) out[i] += (towards[i] - out[i]) * amount;
  let squared = 0;
  for (let i = from; i < to; i++) squared += out[i] * out[i];
  const scale = 1 / Math.sqrt(squared);
  for (let i = from; i < to; i++) out[i] *= scale;
}
