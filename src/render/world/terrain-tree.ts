import type { Heightfield } from '../../content/heightfield.ts';
import { fractional } from '../../core/unboxed.ts';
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
}

/** A quadtree over the terrain. Patch 0 is the whole, and the quarters of patch `n` start at `4n + 1`. */
export class TerrainTree {
  /** Each patch's lowest and highest point. One with nothing to draw has the first above the second. */
  private readonly ranges: Float32Array;
  private readonly rootCells: number;
  private readonly patch: Patch = fractional({ x: 0, z: 0, widthMetres: 0, low: 0, high: 0 });

  /** It leaves out the parts that lie wholly below `floor`. */
  constructor(
    private readonly field: Heightfield,
    private readonly floor: number,
    private readonly visit: (patch: Readonly<Patch>) => void,
  ) {
    const depth = Math.ceil(Math.log2(field.cells / PATCH_CELLS));
    this.rootCells = PATCH_CELLS * 2 ** depth;
    this.ranges = new Float32Array((2 * (4 ** (depth + 1) - 1)) / 3);
    this.measure(0, 0, 0, this.rootCells);
  }

  /**
   * Visits the patches to draw, the nearer before those that they could hide. A patch gives way to its quarters when the
   * eye, seen from above, is within `split` of its widths; `terrain.vert.glsl` relies on that rule to close the seams.
   */
  select(sight: Sight, split: number, index = 0, column = 0, row = 0, span = this.rootCells): void {
    const { patch, ranges } = this;
    const { cells, cellMetres } = this.field;
    patch.low = ranges[index * 2];
    patch.high = ranges[index * 2 + 1];
    patch.x = (column - cells / 2) * cellMetres;
    patch.z = (row - cells / 2) * cellMetres;
    patch.widthMetres = span * cellMetres;
    if (patch.low > patch.high || !sight.seesBlock(patch)) return;
    const halfMetres = patch.widthMetres / 2;
    const eyeX = sight.eye.x - patch.x - halfMetres;
    const eyeZ = sight.eye.z - patch.z - halfMetres;
    const gapX = Math.max(Math.abs(eyeX) - halfMetres, 0);
    const gapZ = Math.max(Math.abs(eyeZ) - halfMetres, 0);
    const splitMetres = split * patch.widthMetres;
    if (span === PATCH_CELLS || gapX * gapX + gapZ * gapZ >= splitMetres * splitMetres) {
      this.visit(patch);
      return;
    }
    const half = span >> 1;
    const nearest = (eyeX > 0 ? 1 : 0) | (eyeZ > 0 ? 2 : 0);
    for (let i = 0; i < 4; i++) {
      const at = i ^ nearest;
      this.select(sight, split, index * 4 + 1 + at, column + (at & 1) * half, row + (at >> 1) * half, half);
    }
  }

  private measure(index: number, column: number, row: number, span: number): void {
    const { ranges } = this;
    const { cells, heights } = this.field;
    let low = Infinity;
    let high = -Infinity;
    if (span > PATCH_CELLS) {
      const half = span >> 1;
      for (let at = 0; at < 4; at++) {
        const quarter = index * 4 + 1 + at;
        this.measure(quarter, column + (at & 1) * half, row + (at >> 1) * half, half);
        low = Math.min(low, ranges[quarter * 2]);
        high = Math.max(high, ranges[quarter * 2 + 1]);
      }
    } else if (column < cells && row < cells) {
      for (let z = row; z <= row + PATCH_CELLS; z++) {
        for (let at = z * (cells + 1) + column, end = at + PATCH_CELLS; at <= end; at++) {
          low = Math.min(low, heights[at]);
          high = Math.max(high, heights[at]);
        }
      }
    }
    ranges[index * 2] = high < this.floor ? Infinity : low;
    ranges[index * 2 + 1] = high < this.floor ? -Infinity : high;
  }
}
