import { MeshoptEncoder, MeshoptSimplifier } from 'meshoptimizer';
import { Color } from 'three';
import { BONES_PER_VERTEX, influences, type Part, type Recipe, type Vertex } from '../../../assets/models/kit/index.ts';
import { noSuch } from '../../../src/content/unknown.ts';
import { clamp } from '../../../src/core/maths.ts';
import { FINISHES, MARKS, OUTLINE_UNIT, PIECE_UNIT, PIECES, UV_SPAN } from '../../../src/render/actors/model-format.ts';
import type { Atlas } from './atlas.ts';

await Promise.all([MeshoptEncoder.ready, MeshoptSimplifier.ready]);

const DEFAULT_FALLOFF = 6;
const STEPS_PER_METRE = 2048;
const FEWEST_TRIANGLES = 300;
const UNUSED = 0xffffffff;

/** One vertex as it is stored. */
export interface PackedVertex {
  position: number[];
  normal: number[];
  colour: number[];
  uv: number[];
  joints: number[];
  weights: number[];
  surface: number[];
}

export interface BakedMesh {
  vertices: PackedVertex[];
  /** Index buffers over the same vertices, finest first. */
  details: Uint32Array[];
}

/** Joins a recipe's parts into one skinned mesh, in the order that compresses best. */
export function bakeMesh(recipe: Recipe, atlas: Atlas): BakedMesh {
  const packed: PackedVertex[] = [];
  const joined: number[] = [];
  for (const part of recipe.parts) {
    for (const index of part.shape.indices) joined.push(index + packed.length);
    for (const vertex of part.shape.vertices) packed.push(pack(recipe, atlas, part, vertex));
  }
  return withDetails(packed, joined, recipe.detailTriangles);
}

/** Takes some of a mesh's triangles away, straying from its shape by no more than a share of its size. */
export type Simplifier = (indices: Uint32Array, targetIndices: number, error: number) => Uint32Array;

/** Orders a mesh to compress well, and adds its levels of detail. */
export function withDetails(
  packed: PackedVertex[],
  joined: number[],
  detailTriangles?: readonly number[],
  simplifierOf = byShape,
): BakedMesh {
  if (joined.length === 0) throw new Error('It has no triangles');
  const indices = Uint32Array.from(joined);
  const [moves] = MeshoptEncoder.reorderMesh(indices, true, true);
  const vertices: PackedVertex[] = [];
  for (const [from, to] of moves.entries()) if (to !== UNUSED) vertices[to] = packed[from];
  const targets = detailTriangles ?? defaultDetails(indices.length / 3);
  const simplify = simplifierOf(vertices);
  return { vertices, details: [indices, ...targets.map((triangles) => reduce(simplify, indices, triangles))] };
}

function pack({ bones }: Recipe, atlas: Atlas, part: Part, vertex: Vertex): PackedVertex {
  const { colour, outline = 1, finish = 'cloth', piece = 'body', paint } = part;
  if (!Number.isFinite(vertex.position.length() + vertex.normal.length())) {
    throw new Error(`A part moved by "${part.skin}" has a vertex that is not a number`);
  }
  if (!FINISHES.includes(finish)) throw new Error(noSuch('finish', finish, FINISHES));
  if (!PIECES.includes(piece)) throw new Error(noSuch('piece', piece, PIECES));
  const held = influences(bones, part.skin, part.falloff ?? DEFAULT_FALLOFF, vertex);
  const { u, v, shown } = paint ? (paint.projection?.(vertex) ?? { ...vertex, shown: 1 }) : { u: 0, v: 0, shown: -1 };
  const albedo = new Color(typeof colour === 'string' ? colour : colour(vertex));
  return {
    position: packPosition(vertex.position.toArray()),
    normal: vertex.normal.toArray(),
    colour: [...albedo.toArray(), shown / 2 + 0.5].map(toByte),
    uv: [u, 1 - v].map((share) => Math.round(clamp((share - 0.5) / UV_SPAN + 0.5, 0, 1) * 0xffff)),
    ...packInfluences(held),
    surface: [
      FINISHES.indexOf(finish),
      clamp(Math.round((typeof outline === 'number' ? outline : outline(vertex)) * OUTLINE_UNIT), 0, 255),
      paint ? atlas.cellOf(paint.picture) : 0,
      (part.tinted ? MARKS.tinted : 0) | (paint?.glows ? MARKS.glowingPaint : 0) | (PIECES.indexOf(piece) * PIECE_UNIT),
    ],
  };
}

export function packPosition(position: number[]): number[] {
  return position.map((metres) => Math.round(metres * STEPS_PER_METRE) / STEPS_PER_METRE);
}

/** The strongest come first, and their weights add up to 1. */
export function packInfluences(held: { joint: number; weight: number }[]): Pick<PackedVertex, 'joints' | 'weights'> {
  const weights = Array.from({ length: BONES_PER_VERTEX }, (_, slot) => toByte(held[slot]?.weight ?? 0));
  weights[0] += 255 - weights.reduce((sum, weight) => sum + weight);
  return { joints: weights.map((weight, slot) => (weight > 0 ? held[slot].joint : 0)), weights };
}

export function toByte(share: number): number {
  return Math.round(clamp(share, 0, 1) * 255);
}

function defaultDetails(triangles: number): number[] {
  if (triangles <= FEWEST_TRIANGLES * 1.5) return [];
  const next = triangles / 3 > FEWEST_TRIANGLES * 1.5 ? Math.round(triangles / 3) : FEWEST_TRIANGLES;
  return [next, ...defaultDetails(next)];
}

function byShape(vertices: PackedVertex[]): Simplifier {
  const positions = Float32Array.from(vertices.flatMap(({ position }) => position));
  return (indices, target, error) => MeshoptSimplifier.simplify(indices, positions, 3, target, error, ['Prune'])[0];
}

/** Allows more and more error until the count is met: pruning at a large error would drop whole limbs at once. */
function reduce(simplify: Simplifier, indices: Uint32Array, triangles: number): Uint32Array {
  const target = Math.min(triangles * 3, indices.length);
  let reduced = indices;
  for (let error = 0.004; reduced.length > target * 1.05 && error < 0.2; error *= 1.3) {
    const attempt = simplify(indices, target, error);
    if (attempt.length > 0) reduced = attempt;
  }
  return reduced;
}
