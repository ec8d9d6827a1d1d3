import { type AnimationClip, type Interpolant, type Object3D, PropertyBinding } from 'three';
import type { ClipExtras } from './model-format.ts';
import { type Clip, POSE_OFFSETS, POSE_STRIDE } from './pose.ts';

const QUATERNION_SIZE = 4;

/** Lays a baked clip's evenly spaced keys out by frame, so that playing it is one plain loop that makes no garbage. */
export function toClip({ name, duration, tracks, userData }: AnimationClip, nodes: Object3D[]): Clip {
  const { loop = false, strideMetres = 0, trail } = userData as ClipExtras;
  const steps = Math.max(1, ...tracks.map(({ times }) => times.length - 1));
  const channels = tracks.flatMap((track) => {
    const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
    const joint = nodes.findIndex((node) => node.name === nodeName || node.uuid === nodeName);
    if (joint < 0 || !Object.hasOwn(POSE_OFFSETS, propertyName)) return [];
    const interpolant = (track as unknown as { createInterpolant(): Interpolant }).createInterpolant();
    const start = joint * POSE_STRIDE + POSE_OFFSETS[propertyName as keyof typeof POSE_OFFSETS];
    return { interpolant, offsets: Array.from(interpolant.evaluate(0), (_, axis) => start + axis) };
  });
  const offsets = channels.flatMap((channel) => channel.offsets);
  const all = new Float32Array(offsets.length * (steps + 1));
  const frames = Array.from({ length: steps + 1 }, (_, step) =>
    all.subarray(step * offsets.length, (step + 1) * offsets.length),
  );
  let column = 0;
  for (const channel of channels) {
    resample(channel.interpolant, duration, frames, column);
    column += channel.offsets.length;
  }
  return {
    name,
    seconds: duration,
    loop,
    strideMetres,
    trail,
    offsets: Uint16Array.from(offsets),
    frames,
  };
}

/** Writes one channel into every frame, from a column on. */
function resample(interpolant: Interpolant, seconds: number, frames: Float32Array[], column: number): void {
  for (let step = 0; step < frames.length; step++) {
    const values = interpolant.evaluate((seconds * step) / (frames.length - 1));
    // A quaternion and its negative are the same turn: take the one nearer to the frame before.
    let dot = 0;
    if (step > 0 && values.length === QUATERNION_SIZE)
      for (let axis = 0; axis < QUATERNION_SIZE; axis++) dot += values[axis] * frames[step - 1][column + axis];
    for (let axis = 0; axis < values.length; axis++)
      frames[step][column + axis] = dot < 0 ? -values[axis] : values[axis];
  }
}
