import { clamp } from '../../core/maths.ts';
import type { ClipExtras } from './model-format.ts';

/** Each joint's position, quaternion and scale in its parent's space, one joint after another. */
export type Pose = Float32Array;
export const POSE_OFFSETS = { position: 0, quaternion: 3, scale: 7 } as const;
export const POSE_STRIDE = 10;

export interface Clip {
  name: string;
  seconds: number;
  loop: boolean;
  /** The ground that one cycle covers, or 0. */
  strideMetres: number;
  trail?: ClipExtras['trail'];
  /** The places in a pose that it moves, and their values in each of its evenly spaced frames. */
  offsets: Uint16Array;
  frames: Float32Array[];
}

/** Writes a clip at a phase from 0 to 1. What the clip leaves alone is at rest, and so is everything without a clip. */
export function samplePose(out: Pose, rest: Pose, clip: Clip | undefined, phase: number): Pose {
  out.set(rest);
  if (!clip) return out;
  const { offsets, frames } = clip;
  const frame = clamp(phase, 0, 1) * (frames.length - 1);
  const index = Math.min(Math.floor(frame), frames.length - 2);
  const before = frames[index];
  const after = frames[index + 1];
  for (let i = 0; i < offsets.length; i++) out[offsets[i]] = before[i] + (after[i] - before[i]) * (frame - index);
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
