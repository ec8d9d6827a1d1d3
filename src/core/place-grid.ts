import { length2 } from './maths.ts';

/** Cells are numbered within this many either side of the origin. */
const HALF_SPAN_CELLS = 4096;

interface Place {
  x: number;
  z: number;
}

/** Finds which of many fixed places lie near a point, at a cost that does not grow with their number. */
export class PlaceGrid {
  private readonly cells = new Map<number, number[]>();
  /** The indices that the latest `search` found. Only as many as it returned are valid. */
  readonly found: Int32Array;

  constructor(
    private readonly places: readonly Place[],
    private readonly cellMetres: number,
  ) {
    this.found = new Int32Array(places.length);
    places.forEach(({ x, z }, index) => {
      const key = keyOf(this.cellOf(x), this.cellOf(z));
      if (!this.cells.get(key)?.push(index)) this.cells.set(key, [index]);
    });
  }

  /** Fills `found` with the places within a radius, seen from above, and returns how many there are. */
  search(centre: Place, radiusMetres: number): number {
    const lastRow = this.cellOf(centre.z + radiusMetres);
    const lastColumn = this.cellOf(centre.x + radiusMetres);
    let count = 0;
    for (let row = this.cellOf(centre.z - radiusMetres); row <= lastRow; row++) {
      for (let column = this.cellOf(centre.x - radiusMetres); column <= lastColumn; column++) {
        const cell = this.cells.get(keyOf(column, row));
        for (let i = 0; cell && i < cell.length; i++) {
          const { x, z } = this.places[cell[i]];
          if (length2(x - centre.x, z - centre.z) <= radiusMetres) this.found[count++] = cell[i];
        }
      }
    }
    return count;
  }

  private cellOf(metres: number): number {
    return Math.floor(metres / this.cellMetres);
  }
}

function keyOf(column: number, row: number): number {
  return (row + HALF_SPAN_CELLS) * 2 * HALF_SPAN_CELLS + column + HALF_SPAN_CELLS;
}
