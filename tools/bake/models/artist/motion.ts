import type { Animation, AnimationChannel, AnimationSampler, Document, Node } from '@gltf-transform/core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { z } from 'zod';
import type { Clip } from '../../../../assets/models/kit/index.ts';
import { clamp, lerp } from '../../../../src/core/maths.ts';
import type { Skeleton } from './skeleton.ts';
import type { Placing, Tree } from './tree.ts';

const FRAMES = { perSecond: 30, fewest: 12, most: 600 };
/** A clip of one key is a pose, held for this long. */
const POSE_SECONDS = 1;
/** The clips that the game plays by the ground covered. */
const GAITS = /^(walk|jog|sprint|run|battleRun|advance|sidestep|backstep|step[A-Z].*|stroke.*)$/;
/** A gait that ends less far than this from where it began is on the spot. */
const ON_THE_SPOT_METRES = 0.1;
const CUTS = /^(attack\d|charged)$/;
const USUAL_TRAIL = [0.24, 0.56] as const;

/** What a clip's custom properties may set. */
const optionsSchema = z
  .object({ loop: z.coerce.boolean(), strideMetres: z.number().positive(), trail: z.tuple([z.number(), z.number()]) })
  .partial()
  .catch({});

/** A file's animations, as they move the game's bones. "Armature|Walk" is `walk`. */
export function clipsOf(document: Document, tree: Tree, skeleton: Skeleton): Record<string, Clip> {
  const clips = new Map<string, Clip>();
  for (const [index, animation] of document.getRoot().listAnimations().entries()) {
    const given = animation.getName().replace(/.*\|/, '').trim() || `unnamed${index + 1}`;
    const name = given[0].toLowerCase() + given.slice(1);
    if (clips.has(name)) throw new Error(`Two clips are named "${name}"`);
    clips.set(name, clipOf(name, animation, tree, skeleton));
  }
  return Object.fromEntries(clips);
}

function clipOf(name: string, animation: Animation, tree: Tree, skeleton: Skeleton): Clip {
  const { seconds, matricesAt } = playerOf(animation, tree, skeleton);
  const travel = GAITS.test(name) ? travelOf(matricesAt(0), matricesAt(1)) : new Vector3();
  const parents = skeleton.nodes.map((node) => skeleton.nodes.indexOf(tree.parents[node]));
  return {
    seconds,
    frames: clamp(Math.round(seconds * FRAMES.perSecond), FRAMES.fewest, FRAMES.most),
    strideMetres: travel.length() || undefined,
    trail: CUTS.test(name) ? USUAL_TRAIL : undefined,
    ...optionsSchema.parse(animation.getExtras()),
    pose({ joints }, phase) {
      const matrices = matricesAt(phase);
      // The game moves the character, so a gait's own travel is taken out of it.
      const moving = new Matrix4().makeTranslation(travel.clone().multiplyScalar(phase));
      for (const [bone, { position, quaternion, scale }] of joints.entries()) {
        const toParent = (matrices[parents[bone]] ?? moving).clone().invert();
        toParent.multiply(matrices[bone]).decompose(position, quaternion, scale);
      }
    },
  };
}

/** How far over the ground most of the bones move. */
function travelOf(first: Matrix4[], last: Matrix4[]): Vector3 {
  const shifts = first.map((matrix, bone) =>
    new Vector3().setFromMatrixPosition(last[bone]).sub(new Vector3().setFromMatrixPosition(matrix)).setY(0),
  );
  const middling = shifts.sort((a, b) => a.length() - b.length())[Math.floor(shifts.length / 2)];
  return middling.length() < ON_THE_SPOT_METRES ? new Vector3() : middling;
}

/** `matricesAt` gives each bone's matrix to the model's space. */
function playerOf(
  animation: Animation,
  tree: Tree,
  { nodes }: Skeleton,
): { seconds: number; matricesAt(phase: number): Matrix4[] } {
  const tracks = animation.listChannels().flatMap((channel) => trackOf(channel, tree) ?? []);
  const start = Math.min(...tracks.map(({ times }) => times[0]));
  const length = Math.max(0, ...tracks.map(({ times }) => times[times.length - 1] - start));
  const fromBones = nodes.map((node) =>
    tree.rest[node]
      .clone()
      .invert()
      .multiply(new Matrix4().makeTranslation(tree.headOf(node))),
  );
  return {
    seconds: length || POSE_SECONDS,
    matricesAt(phase) {
      const placings = tree.restPlacings();
      for (const track of tracks) placings[track.node][track.path] = valueAt(track, start + length * phase);
      const matrices = tree.matricesOf(placings);
      return nodes.map((node, bone) => matrices[node].multiply(fromBones[bone]));
    },
  };
}

interface Track {
  node: number;
  path: keyof Placing;
  times: number[];
  sampler: AnimationSampler;
}

/** `null` for a channel of shape keys, or of a node that is not drawn. */
function trackOf(channel: AnimationChannel, { nodes }: Tree): Track | null {
  const [path, sampler] = [channel.getTargetPath(), channel.getSampler()];
  const node = nodes.indexOf(channel.getTargetNode() as Node);
  const times = Array.from<number>(sampler?.getInput()?.getArray() ?? []);
  const isPlacing = path === 'translation' || path === 'rotation' || path === 'scale';
  return isPlacing && sampler && node >= 0 && times.length > 0 ? { node, path, times, sampler } : null;
}

function valueAt({ times, sampler, path }: Track, seconds: number): number[] {
  const element = (index: number): number[] => sampler.getOutput()?.getElement(index, []) ?? [];
  const key = Math.max(
    times.findLastIndex((time) => time <= seconds),
    0,
  );
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && sampler.getInterpolation() !== 'STEP' ? clamp((seconds - times[key]) / span, 0, 1) : 0;
  if (sampler.getInterpolation() === 'CUBICSPLINE') {
    // Each key is a slope in, a value and a slope out.
    const [from, leaving, arriving, to] = [key * 3 + 1, key * 3 + 2, next * 3, next * 3 + 1].map(element);
    const slopes = (axis: number): number => span * t * (1 - t) * ((1 - t) * leaving[axis] - t * arriving[axis]);
    return from.map((value, axis) => lerp(value, to[axis], t * t * (3 - 2 * t)) + slopes(axis));
  }
  const [from, to] = [element(key), element(next)];
  if (path === 'rotation') return new Quaternion().fromArray(from).slerp(new Quaternion().fromArray(to), t).toArray();
  return from.map((value, axis) => lerp(value, to[axis], t));
}
