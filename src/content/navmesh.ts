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

/** The same in a few arrays, as it is played on. A list for each polygon would lengthen every full collection. */
export interface PackedNavmesh {
  vertices: Float64Array;
  /** Every polygon's corners in turn. A side has the place of the corner that it leaves. */
  corners: Int32Array;
  /** Where each polygon starts among them, and then where the last ends. */
  starts: Int32Array;
  raised: number[];
}

export function packNavmesh({ vertices, polygons, raised }: NavmeshData): PackedNavmesh {
  const starts = startsOf(polygons.map(({ length }) => length));
  const corners = new Int32Array(starts[polygons.length]);
  for (let index = 0; index < polygons.length; index++) corners.set(polygons[index], starts[index]);
  return { vertices: new Float64Array(vertices), corners, starts, raised };
}

const startsOf = (counts: number[]): Int32Array => new Int32Array(sums([0].concat(counts)));

/** A list of something for each of a polygon's corners or sides. */
export function roundPolygon<Item>({ starts }: PackedNavmesh, polygon: number, itemAt: (at: number) => Item): Item[] {
  const items = new Array<Item>(starts[polygon + 1] - starts[polygon]);
  for (let i = 0; i < items.length; i++) items[i] = itemAt(starts[polygon] + i);
  return items;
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

/** For each side, the polygon beyond it, or -1. */
export function findNeighbours({ vertices, corners, starts }: PackedNavmesh): Int32Array {
  // The sides that leave each corner are chained together.
  const firstSides = new Int32Array(vertices.length / 3).fill(-1);
  const [nextSides, ends, owners] = [0, 1, 2].map(() => new Int32Array(corners.length));
  for (let polygon = 0; polygon + 1 < starts.length; polygon++) {
    for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
      ends[side] = corners[side + 1 < starts[polygon + 1] ? side + 1 : starts[polygon]];
      owners[side] = polygon;
      nextSides[side] = firstSides[corners[side]];
      firstSides[corners[side]] = side;
    }
  }
  return corners.map((from, side) => {
    let back = firstSides[ends[side]];
    while (back >= 0 && ends[back] !== from) back = nextSides[back];
    return back < 0 ? -1 : owners[back];
  });
}

/** Gives polygons the same label if one can walk between them. */
export function labelComponents(navmesh: PackedNavmesh): Int32Array {
  const { starts } = navmesh;
  const neighbours = findNeighbours(navmesh);
  const labels = new Int32Array(starts.length - 1).fill(-1);
  for (let first = 0; first < labels.length; first++) {
    const open = [first];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (index < 0 || labels[index] >= 0) continue;
      labels[index] = first;
      for (let side = starts[index]; side < starts[index + 1]; side++) open.push(neighbours[side]);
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
export function encodeNavmesh(navmesh: NavmeshData): Uint8Array {
  const { vertices, polygons, raised } = navmesh;
  const withHeight = new Set(raised.flatMap((index) => polygons[index]));
  const axis = (offset: number): number[] =>
    Array.from({ length: vertices.length / 3 }, (_, i) =>
      offset === 1 && !withHeight.has(i) ? 0 : Math.round(vertices[i * 3 + offset] * STEPS_PER_METRE),
    );
  let next = 0;
  const file: NavmeshFile = {
    axes: [0, 1, 2].map(axis).map(differences),
    cornerCounts: polygons.map(({ length }) => length),
    corners: Array.from(packNavmesh(navmesh).corners, (corner) => {
      const back = next - corner;
      next = Math.max(next, corner + 1);
      return back;
    }),
    raised: differences(raised),
  };
  return new TextEncoder().encode(JSON.stringify(file));
}

export function decodeNavmesh(bytes: Uint8Array): PackedNavmesh {
  const { axes, cornerCounts, corners, raised }: NavmeshFile = JSON.parse(new TextDecoder().decode(bytes));
  const [xs, ys, zs] = axes.map(sums);
  const vertices = new Float64Array(xs.length * 3);
  for (let i = 0; i < xs.length; i++) {
    vertices[i * 3] = xs[i] / STEPS_PER_METRE;
    vertices[i * 3 + 1] = ys[i] / STEPS_PER_METRE;
    vertices[i * 3 + 2] = zs[i] / STEPS_PER_METRE;
  }
  let next = 0;
  for (let i = 0; i < corners.length; i++) {
    corners[i] = next - corners[i];
    next = Math.max(next, corners[i] + 1);
  }
  return { vertices, corners: new Int32Array(corners), starts: startsOf(cornerCounts), raised: sums(raised) };
}
