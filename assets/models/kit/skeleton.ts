import type { Quaternion } from 'three';
import { noSuch } from '../../../src/content/unknown.ts';
import type { BoneExtras } from '../../../src/render/actors/model-format.ts';
import { capsule } from './fields.ts';
import { mix, type Point, type Vertex } from './shape.ts';

/** A bone in the pose that the model is built in. Its axes are the model's. */
export interface Bone extends Omit<BoneExtras, 'tip'> {
  name: string;
  /** Listed earlier; `null` for a root. */
  parent: string | null;
  /** The joint that it turns about. */
  head: Point;
  tip: Point;
  /** For a bone without children: how it is turned at rest, so that a held thing can be built square to the axes. */
  restTurn?: Quaternion;
}

export function bone(name: string, parent: string | null, head: Point, tip: Point): Bone {
  return { name, parent, head, tip };
}

/** Bones `name0`, `name1` and so on, end to end in a straight line. */
export function chain(name: string, parent: string, from: Point, to: Point, count: number): Bone[] {
  return Array.from({ length: count }, (_, index) =>
    bone(
      `${name}${index}`,
      index === 0 ? parent : `${name}${index - 1}`,
      mix(from, to, index / count),
      mix(from, to, (index + 1) / count),
    ),
  );
}

export function boneIndex(bones: readonly Bone[], name: string): number {
  const index = bones.findIndex((candidate) => candidate.name === name);
  if (index < 0)
    throw new Error(
      noSuch(
        'bone',
        name,
        bones.map((each) => each.name),
      ),
    );
  return index;
}

/** Shares by bone name. They need not add up to 1. */
export type Weights = Record<string, number>;

/** What moves a part: one bone, the nearest of several, or weights given for each vertex. */
export type Skin = string | readonly string[] | ((vertex: Vertex) => Weights);

export const BONES_PER_VERTEX = 4;
/** Keeps the weight finite on the bone itself. */
const BONE_RADIUS = 0.005;

/** A vertex's strongest bones, as indices with weights that add up to 1. */
export function influences(
  bones: readonly Bone[],
  skin: Skin,
  falloff: number,
  vertex: Vertex,
): { joint: number; weight: number }[] {
  const nearness = (name: string): number => {
    const { head, tip } = bones[boneIndex(bones, name)];
    return capsule(head, tip, -BONE_RADIUS)(...vertex.position.toArray()) ** -falloff;
  };
  const weights =
    typeof skin === 'function'
      ? Object.entries(skin(vertex))
      : [skin].flat().map((name) => [name, nearness(name)] as const);
  const strongest = weights.toSorted((a, b) => b[1] - a[1]).slice(0, BONES_PER_VERTEX);
  const total = strongest.reduce((sum, [, weight]) => sum + weight, 0);
  if (!(total > 0)) throw new Error(`No bone moves the vertex at [${vertex.position.toArray()}]`);
  return strongest.map(([name, weight]) => ({ joint: boneIndex(bones, name), weight: weight / total }));
}
