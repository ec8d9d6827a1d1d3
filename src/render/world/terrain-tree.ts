import type { Heightfield } from '../../content/heightfield.ts';
import type { Sight } from '../sight.ts';

/** Cells along the side of every patch, whatever its width. */
export const PATCH_CELLS = 8;

/** A square of terrain. */
export interface Patch {
  /** Its least corner. */
  x: number;
  z: number;
  widthMetres: number;
  low: number;
  high: number;
  quarters: readonly Patch[];
}

const NO_QUARTERS: readonly Patch[] = [];

/** A quadtree over the terrain, without the parts that lie wholly below `floor`. */
export function buildPatches(field: Heightfield, floor: number): Patch | undefined {
  const rootCells = PATCH_CELLS * 2 ** Math.ceil(Math.log2(field.cells / PATCH_CELLS));
  return buildPatch(field, floor, 0, 0, rootCells);
}

function buildPatch(field: Heightfield, floor: number, ix: number, iz: number, span: number): Patch | undefined {
  const { cells, cellMetres } = field;
  if (ix >= cells || iz >= cells) return undefined;
  const half = span / 2;
  const corners = span > PATCH_CELLS ? [0, 1, 2, 3] : [];
  const quarters = corners.flatMap(
    (at) => buildPatch(field, floor, ix + (at & 1) * half, iz + (at >> 1) * half, half) ?? [],
  );
  const [low, high] =
    span > PATCH_CELLS
      ? [Math.min(...quarters.map((quarter) => quarter.low)), Math.max(...quarters.map((quarter) => quarter.high))]
      : heightRange(field, ix, iz);
  if (high < floor) return undefined;
  const widthMetres = span * cellMetres;
  return {
    x: (ix - cells / 2) * cellMetres,
    z: (iz - cells / 2) * cellMetres,
    widthMetres,
    low,
    high,
    // A list that has grown keeps room to spare, and there are thousands.
    quarters: quarters.length > 0 ? quarters.slice() : NO_QUARTERS,
  };
}

function heightRange({ cells, heights }: Heightfield, ix: number, iz: number): [number, number] {
  let low = Infinity;
  let high = -Infinity;
  for (let z = iz; z <= iz + PATCH_CELLS; z++) {
    for (let index = z * (cells + 1) + ix, end = index + PATCH_CELLS; index <= end; index++) {
      low = Math.min(low, heights[index]);
      high = Math.max(high, heights[index]);
    }
  }
  return [low, high];
}

/**
 * Visits the patches to draw. A patch gives way to its quarters when the eye, seen from above, is within `split` of its
 * widths; `terrain.vert.glsl` relies on that rule to close the seams.
 */
export function selectPatches(patch: Patch, sight: Sight, split: number, visit: (patch: Patch) => void): void {
  const { widthMetres, quarters } = patch;
  const half = widthMetres / 2;
  if (!sight.seesBlock(patch)) return;
  const gapX = Math.max(Math.abs(sight.eye.x - patch.x - half) - half, 0);
  const gapZ = Math.max(Math.abs(sight.eye.z - patch.z - half) - half, 0);
  const splitMetres = split * widthMetres;
  if (quarters.length === 0 || gapX * gapX + gapZ * gapZ >= splitMetres * splitMetres) visit(patch);
  else for (let i = 0; i < quarters.length; i++) selectPatches(quarters[i], sight, split, visit);
}
