import type { GLTF } from '@gltf-transform/core';
import type { Object3D } from 'three';
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { breathe } from '../slices.ts';
import type { ClipExtras } from './model-format.ts';
import { type Clip, POSE_OFFSETS, POSE_STRIDE } from './pose.ts';

// The bake gives each channel evenly spaced keys: one for each frame, or two that hold a value. So they are copied
// straight from the file's buffers. three's tracks and interpolants would make megabytes of garbage for each model.

const PATHS = {
  translation: { offset: POSE_OFFSETS.position, size: 3 },
  rotation: { offset: POSE_OFFSETS.quaternion, size: 4 },
  scale: { offset: POSE_OFFSETS.scale, size: 3 },
};
/** glTF's code for normalised 16-bit numbers, in which turns are packed. All else is floats. */
const SHORT = 5122;
const SHORT_UNIT = 1 / 32767;

interface Channel {
  /** Where it goes in a pose, and how many numbers it has. */
  start: number;
  size: number;
  keys: GLTF.IAccessor;
}

/** Keeps three from loading a file's animations, which `readClips` does in its place. */
export function leaveClips(parser: GLTFParser): GLTFLoaderPlugin {
  return {
    name: 'leave clips',
    beforeRoot() {
      parser.json.clips = parser.json.animations ?? [];
      parser.json.animations = [];
      // three lists its twenty plugins again for every node and buffer.
      for (const name in parser.plugins) if (!parser.json.extensionsUsed?.includes(name)) delete parser.plugins[name];
      return null;
    },
  };
}

/** Lays each clip's keys out by frame, so that playing it is one plain loop that makes no garbage. */
export async function readClips(parser: GLTFParser, nodes: Object3D[]): Promise<Map<string, Clip>> {
  const { clips: animations, accessors }: { clips: GLTF.IAnimation[]; accessors: GLTF.IAccessor[] } = parser.json;
  const views: ArrayBuffer[] = await parser.getDependencies('bufferView');
  const numbers = views.map((view) => new DataView(view));
  const joints = new Map(nodes.map((node, joint) => [parser.associations.get(node)?.nodes, joint]));
  const clips = new Map<string, Clip>();
  for (const { name = '', extras, samplers, channels: targets } of animations) {
    await breathe();
    const channels = targets.map(({ sampler, target }): Channel => {
      const { offset, size } = PATHS[target.path as keyof typeof PATHS];
      const start = (joints.get(target.node) as number) * POSE_STRIDE + offset;
      return { start, size, keys: accessors[samplers[sampler].output] };
    });
    const { loop = false, strideMetres = 0, trail } = (extras ?? {}) as ClipExtras;
    const seconds = accessors[samplers[0].input].max?.[0] ?? 0;
    clips.set(name, { name, seconds, loop, strideMetres, trail, ...layOut(channels, numbers) });
  }
  return clips;
}

function layOut(channels: Channel[], views: DataView[]): Pick<Clip, 'offsets' | 'frames'> {
  const count = channels.reduce((most, { keys }) => Math.max(most, keys.count), 2);
  const width = channels.reduce((sum, { size }) => sum + size, 0);
  const offsets = new Uint16Array(width);
  const all = new Float32Array(width * count);
  const frames = Array.from({ length: count }, (_, frame) => all.subarray(frame * width, (frame + 1) * width));
  let column = 0;
  for (const channel of channels) {
    for (let axis = 0; axis < channel.size; axis++) offsets[column + axis] = channel.start + axis;
    copyKeys(channel, views[channel.keys.bufferView as number], frames, column);
    if (channel.size === PATHS.rotation.size) takeShortWays(frames, column);
    column += channel.size;
  }
  return { offsets, frames };
}

/** Writes one channel into every frame, from a column on. */
function copyKeys({ size, keys }: Channel, view: DataView, frames: Float32Array[], column: number): void {
  const { byteOffset = 0, componentType, count } = keys;
  const bytes = componentType === SHORT ? 2 : 4;
  for (let frame = 0; frame < frames.length; frame++) {
    for (let axis = 0, at = byteOffset + Math.min(frame, count - 1) * size * bytes; axis < size; axis++, at += bytes)
      frames[frame][column + axis] = bytes === 2 ? view.getInt16(at, true) * SHORT_UNIT : view.getFloat32(at, true);
  }
}

/** A quaternion and its negative are the same turn: each frame takes the one nearer to the frame before. */
function takeShortWays(frames: Float32Array[], column: number): void {
  const end = column + PATHS.rotation.size;
  for (let frame = 1; frame < frames.length; frame++) {
    let dot = 0;
    for (let at = column; at < end; at++) dot += frames[frame][at] * frames[frame - 1][at];
    if (dot < 0) for (let at = column; at < end; at++) frames[frame][at] = -frames[frame][at];
  }
}
