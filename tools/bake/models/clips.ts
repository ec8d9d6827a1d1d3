import type { Object3D } from 'three';
import { type Bone, type Clip, Pose } from '../../../assets/models/kit/index.ts';

const FRAMES_PER_SECOND = 30;
const FEWEST_FRAMES = 12;
const STILL = 1e-4;

const READERS = {
  translation: (joint: Object3D): number[] => joint.position.toArray(),
  rotation: (joint: Object3D): number[] => joint.quaternion.toArray(),
  scale: (joint: Object3D): number[] => joint.scale.toArray(),
};

export interface Channel {
  joint: number;
  path: keyof typeof READERS;
  /** Evenly spaced over the clip: just two where the value is held throughout. */
  values: number[][];
}

/** Samples a clip, and keeps the channels that leave the rest pose. */
export function sampleChannels(bones: readonly Bone[], name: string, clip: Clip): Channel[] {
  if (!(clip.seconds > 0)) throw new Error(`The clip "${name}" must last longer than 0 seconds`);
  const frames = clip.frames ?? Math.max(Math.round(clip.seconds * FRAMES_PER_SECOND), FEWEST_FRAMES);
  const poses = Array.from({ length: frames + 1 }, (_, frame) => {
    const pose = new Pose(bones);
    clip.pose(pose, (clip.loop ? frame % frames : frame) / frames);
    return pose;
  });
  const channels: Channel[] = [];
  for (const [joint, atRest] of new Pose(bones).joints.entries()) {
    for (const path of Object.keys(READERS) as Channel['path'][]) {
      const values = poses.map((pose) => READERS[path](pose.joints[joint]));
      if (!values.flat().every(Number.isFinite)) {
        throw new Error(`The clip "${name}" gives the bone "${bones[joint].name}" a ${path} that is not a number`);
      }
      // A clip needs one channel to have a length.
      if (holds(values, READERS[path](atRest)) && channels.length > 0) continue;
      channels.push({ joint, path, values: holds(values, values[0]) ? [values[0], values[0]] : values });
    }
  }
  return channels;
}

function holds(values: number[][], held: number[]): boolean {
  return values.every((value) => value.every((number, axis) => Math.abs(number - held[axis]) < STILL));
}
