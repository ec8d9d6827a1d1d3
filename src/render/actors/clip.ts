import { type AnimationClip, type Interpolant, type KeyframeTrack, type Object3D, PropertyBinding } from 'three';
import type { ClipExtras } from './model-format.ts';
import { type Clip, POSE_OFFSETS, POSE_STRIDE } from './pose.ts';

const FEWEST_FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 2000;
const QUATERNION_SIZE = 4;

/** Resamples a clip evenly, whatever its keys and curves, so that playing it is one plain loop that makes no garbage. */
export function toClip({ name, duration, tracks, userData }: AnimationClip, nodes: Object3D[]): Clip {
  const { loop = false, strideMetres = 0, trail } = userData as ClipExtras;
  const keySteps = Math.max(1, ...tracks.map(({ times }) => times.length - 1));
  // A whole number of frames to a key, so that a baked clip keeps its keys exactly.
  const steps = Math.min(keySteps * (Math.ceil((duration * FEWEST_FRAMES_PER_SECOND) / keySteps) || 1), MOST_FRAMES);
  const offsets: number[] = [];
  const frames = Array.from({ length: steps + 1 }, (): number[] => []);
  for (const track of tracks) {
    const { nodeName, propertyName } = PropertyBinding.parseTrackName(track.name);
    const joint = nodes.findIndex((node) => node.name === nodeName || node.uuid === nodeName);
    if (joint < 0 || !Object.hasOwn(POSE_OFFSETS, propertyName)) continue;
    const start = joint * POSE_STRIDE + POSE_OFFSETS[propertyName as keyof typeof POSE_OFFSETS];
    const samples = resample(track, duration, steps);
    offsets.push(...samples[0].map((_, axis) => start + axis));
    for (const [frame, values] of samples.entries()) frames[frame].push(...values);
  }
  return {
    name,
    seconds: duration,
    loop,
    strideMetres,
    trail,
    offsets: Uint16Array.from(offsets),
    frames: frames.map((values) => Float32Array.from(values)),
  };
}

function resample(track: KeyframeTrack, seconds: number, steps: number): number[][] {
  const interpolant = (track as unknown as { createInterpolant(): Interpolant }).createInterpolant();
  let previous: number[] = [];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const values = Array.from(interpolant.evaluate((seconds * step) / steps));
    // A quaternion and its negative are the same turn: take the one nearer to the frame before.
    const opposed =
      values.length === QUATERNION_SIZE && previous.reduce((dot, value, axis) => dot + value * values[axis], 0) < 0;
    previous = opposed ? values.map((value) => -value) : values;
    return previous;
  });
}
