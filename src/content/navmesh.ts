import { cos, sin } from '../core/maths.ts';
import { type Vec3, vec3 } from '../core/vector.ts';
import { differences, sums } from './differences.ts';

/** Convex polygons of walkable ground, which share their corners. */
export interface NavmeshData {
  /** x, y and z of each corner. Only raised polygons need the height, which is rough: enough to tell a bridge from the ground under it. */
  vertices: number[];
  /** Each polygon's corners, anticlockwise seen from above. */
  polygons: number[][];
  /** The polygons that lie on or under a solid, where the terrain's height is not the answer. */
  raised: number[];
}

/** A box on the ground that blocks the way until it goes, such as brambles or a door. The navmesh is cut round it. */
export interface Barrier {
  x: number;
  z: number;
  yaw: number;
  widthMetres: number;
  depthMetres: number;
}

/** Walkers keep this far from a barrier, as from any wall. */
const BARRIER_MARGIN_METRES = 0.6;

/** The ground that a barrier closes, anticlockwise seen from above. */
export function outlineOf({ x, z, yaw, widthMetres, depthMetres }: Barrier): Vec3[] {
  return [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ].map(([side, end]) => {
    const across = side * (widthMetres / 2 + BARRIER_MARGIN_METRES);
    const along = end * (depthMetres / 2 + BARRIER_MARGIN_METRES);
    return vec3(x + across * cos(yaw) + along * sin(yaw), 0, z - across * sin(yaw) + along * cos(yaw));
  });
}

const STEPS_PER_METRE = 4;

/** For each polygon and each side (from corner `i` to the next), the polygon beyond it, or -1. */
export function findNeighbours({ vertices, polygons }: NavmeshData): number[][] {
  // The sides that leave each corner are chained together: three numbers a side, its far end, its polygon and the next.
  const firstSides = new Int32Array(vertices.length / 3).fill(-1);
  const sides: number[] = [];
  polygons.forEach((corners, index) => {
    for (let i = 0; i < corners.length; i++)
      firstSides[corners[i]] = sides.push(corners[(i + 1) % corners.length], index, firstSides[corners[i]]) - 3;
  });
  const ownerOf = (from: number, to: number): number => {
    for (let side = firstSides[from]; side >= 0; side = sides[side + 2]) if (sides[side] === to) return sides[side + 1];
    return -1;
  };
  return polygons.map((corners) => corners.map((corner, i) => ownerOf(corners[(i + 1) % corners.length], corner)));
}

/** Gives polygons the same label if one can walk between them. */
export function labelComponents(neighbours: number[][]): Int32Array {
  const labels = new Int32Array(neighbours.length).fill(-1);
  for (let first = 0; first < labels.length; first++) {
    const open = [first];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (index < 0 || labels[index] >= 0) continue;
      labels[index] = first;
      open.push(...neighbours[index]);
    }
  }
  return labels;
}

/** A list for each kind of number, of small differences, which compresses well. */
interface NavmeshFile {
  /** x, y and z, each in steps from the corner before. */
  axes: number[][];
  cornerCounts: number[];
  /** How far below the highest index so far, plus one: 0 is a new corner. */
  corners: number[];
  /** In steps from the one before. */
  raised: number[];
}

/** Only the corners of raised polygons keep their heights; the rest become 0. */
export function encodeNavmesh({ vertices, polygons, raised }: NavmeshData): Uint8Array {
  const withHeight = new Set(raised.flatMap((index) => polygons[index]));
  const axis = (offset: number): number[] =>
    Array.from({ length: vertices.length / 3 }, (_, i) =>
      offset === 1 && !withHeight.has(i) ? 0 : Math.round(vertices[i * 3 + offset] * STEPS_PER_METRE),
    );
  let next = 0;
  const file: NavmeshFile = {
    axes: [0, 1, 2].map(axis).map(differences),
    cornerCounts: polygons.map(({ length }) => length),
    corners: polygons.flat().map((corner) => {
      const back = next - corner;
      next = Math.max(next, corner + 1);
      return back;
    }),
    raised: differences(raised),
  };
  return new TextEncoder().encode(JSON.stringify(file));
}

export function decodeNavmesh(bytes: Uint8Array): NavmeshData {
  const { axes, cornerCounts, corners, raised }: NavmeshFile = JSON.parse(new TextDecoder().decode(bytes));
  const [xs, ys, zs] = axes.map(sums);
  const vertices: number[] = [];
  for (let i = 0; i < xs.length; i++)
    vertices.push(xs[i] / STEPS_PER_METRE, ys[i] / STEPS_PER_METRE, zs[i] / STEPS_PER_METRE);
  let next = 0;
  for (let i = 0; i < corners.length; i++) {
    corners[i] = next - corners[i];
    next = Math.max(next, corners[i] + 1);
  }
  const ends = sums(cornerCounts);
  return {
    vertices,
    polygons: ends.map((end, index) => corners.slice(ends[index - 1] ?? 0, end)),
    raised: sums(raised),
  };
}
