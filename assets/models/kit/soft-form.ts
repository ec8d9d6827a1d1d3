import { MeshoptSimplifier } from 'meshoptimizer';
import { Vector3 } from 'three';
import type { Field } from './fields.ts';
import { type Point, type Shape, vector } from './shape.ts';

await MeshoptSimplifier.ready;

export interface SoftFormOptions {
  /** Opposite corners of a box that holds the whole form. */
  from: Point;
  to: Point;
  /** About half the size of the smallest feature. */
  cellMetres: number;
  triangles: number;
}

/** A field's values on a lattice, with x running fastest. */
interface Lattice {
  origin: Point;
  cellMetres: number;
  counts: number[];
  strides: number[];
  values: Float32Array;
}

const AXES = [0, 1, 2];
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Farther than this many cells from the surface, the next value can be bounded without asking the field. */
const FAR_CELLS = 4;

/** Meshes a distance field by surface nets, reduces it, and takes its normals from the field. */
export function softForm(field: Field, options: SoftFormOptions): Shape {
  const { positions, indices } = surfaceNet(sample(field, options));
  if (indices.length === 0) throw new Error(`A soft form has no surface between [${options.from}] and [${options.to}]`);
  const target = Math.min(indices.length, options.triangles * 3);
  const [reduced] = MeshoptSimplifier.simplify(Uint32Array.from(indices), Float32Array.from(positions), 3, target, 1);
  const used = [...new Set(reduced)];
  const renumbered = new Map(used.map((old, index) => [old, index]));
  const vertices = used.map((old) => {
    const position = new Vector3().fromArray(positions, old * 3);
    return { position, normal: normalOf(field, position, options.cellMetres * 0.7), u: 0, v: 0 };
  });
  return { vertices, indices: Array.from(reduced, (old) => renumbered.get(old) as number) };
}

/** The way out of a form at a point. */
export function normalOf(field: Field, at: Point | Vector3, step = 0.005): Vector3 {
  const { x, y, z } = vector(at);
  return new Vector3(
    field(x + step, y, z) - field(x - step, y, z),
    field(x, y + step, z) - field(x, y - step, z),
    field(x, y, z + step) - field(x, y, z - step),
  ).normalize();
}

function sample(field: Field, { from, to, cellMetres }: SoftFormOptions): Lattice {
  const counts = AXES.map((axis) => Math.ceil(Math.abs(to[axis] - from[axis]) / cellMetres) + 2);
  const origin = vector(from).min(vector(to)).toArray();
  const values = new Float32Array(counts[0] * counts[1] * counts[2]);
  let index = 0;
  for (let k = 0; k < counts[2]; k++) {
    for (let j = 0; j < counts[1]; j++) {
      let distance = 0;
      for (let i = 0; i < counts[0]; i++) {
        distance =
          Math.abs(distance) > FAR_CELLS * cellMetres
            ? distance - Math.sign(distance) * cellMetres * 1.5
            : field(origin[0] + i * cellMetres, origin[1] + j * cellMetres, origin[2] + k * cellMetres);
        values[index++] = distance;
      }
    }
  }
  return { origin, cellMetres, counts, strides: [1, counts[0], counts[0] * counts[1]], values };
}

/** One vertex in each cell that the surface crosses, and a quad round each lattice edge that it crosses. */
function surfaceNet(lattice: Lattice): { positions: number[]; indices: number[] } {
  const { origin, cellMetres, counts, strides, values } = lattice;
  const offsets = CORNERS.map((corner) => (corner & 1) + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2]);
  const vertexOfCell = new Int32Array(values.length);
  const positions: number[] = [];
  const indices: number[] = [];
  for (let cell = 0; cell < values.length - offsets[7]; cell++) {
    let inside = 0;
    for (let corner = 0; corner < 8; corner++) if (values[cell + offsets[corner]] < 0) inside++;
    if (inside === 0 || inside === 8) continue;
    const steps = AXES.map((axis) => Math.floor(cell / strides[axis]) % counts[axis]);
    if (AXES.some((axis) => steps[axis] === counts[axis] - 1)) continue;
    const crossing = meanCrossing(offsets.map((offset) => values[cell + offset]));
    vertexOfCell[cell] = positions.length / 3;
    positions.push(...AXES.map((axis) => origin[axis] + (steps[axis] + crossing[axis]) * cellMetres));
    if (!steps.includes(0)) indices.push(...AXES.flatMap((axis) => quadRound(lattice, vertexOfCell, cell, axis)));
  }
  return { positions, indices };
}

function quadRound({ strides, values }: Lattice, vertexOfCell: Int32Array, cell: number, axis: number): number[] {
  const startsInside = values[cell] < 0;
  if (startsInside === values[cell + strides[axis]] < 0) return [];
  const [across, up] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
  const [a, b, c, d] = [0, across, across + up, up].map((back) => vertexOfCell[cell - back]);
  return startsInside ? [a, b, c, a, c, d] : [a, c, b, a, d, c];
}

/** The mean of the points where the surface cuts a unit cube's edges. */
function meanCrossing(cornerValues: number[]): number[] {
  const sum = [0, 0, 0];
  let crossings = 0;
  for (const corner of CORNERS) {
    for (const axis of AXES) {
      const [near, far] = [cornerValues[corner], cornerValues[corner | (1 << axis)]];
      if (near < 0 === far < 0) continue;
      for (const other of AXES) sum[other] += other === axis ? near / (near - far) : (corner >> other) & 1;
      crossings++;
    }
  }
  return sum.map((total) => total / crossings);
}
