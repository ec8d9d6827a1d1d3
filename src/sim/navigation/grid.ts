import { type Barrier, outlineOf, type PackedNavmesh, packNavmesh } from '../../content/navmesh.ts';
import { clamp } from '../../core/maths.ts';

/** Cuts are rounded to this, so that those of barriers in one row fall together. */
const STEPS_PER_METRE = 20;

/** Level ground between two corners, given as `[x, z]`, in square cells. */
export interface Grid {
  from: readonly [x: number, z: number];
  to: readonly [x: number, z: number];
  cellMetres: number;
  /** Walkers keep this far from its edge. */
  marginMetres: number;
}

/** A navmesh of a grid's cells, cut again along barriers that stand square to it, so that each can open and close. */
export function gridNavmesh(grid: Grid, barriers: readonly Barrier[]): PackedNavmesh {
  const corners = barriers.flatMap(outlineOf);
  const [xs, zs] = (['x', 'z'] as const).map((name, axis) =>
    linesAcross(
      grid,
      axis,
      corners.map((corner) => corner[name]),
    ),
  );
  const at = (column: number, row: number): number => row * xs.length + column;
  const polygons: number[][] = [];
  for (let row = 0; row < zs.length - 1; row++) {
    for (let column = 0; column < xs.length - 1; column++)
      polygons.push([at(column, row), at(column, row + 1), at(column + 1, row + 1), at(column + 1, row)]);
  }
  return packNavmesh({ vertices: zs.flatMap((z) => xs.flatMap((x) => [x, 0, z])), polygons, raised: [] });
}

function linesAcross({ from, to, cellMetres, marginMetres }: Grid, axis: number, cuts: number[]): number[] {
  const lines = [...cuts, to[axis]];
  for (let line = from[axis]; line < to[axis]; line += cellMetres) lines.push(line);
  const steps = lines.map((line) =>
    Math.round(clamp(line, from[axis] + marginMetres, to[axis] - marginMetres) * STEPS_PER_METRE),
  );
  return [...new Set(steps)].sort((a, b) => a - b).map((step) => step / STEPS_PER_METRE);
}
