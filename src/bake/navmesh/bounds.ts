const CELL_METRES = 16;
/** More than the cells along the side of any level. */
const CELLS_A_ROW = 1024;

/** A rectangle seen from above. */
export interface Bounds {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

export function boundsOf(points: readonly { x: number; z: number }[]): Bounds {
  const bounds = { minX: Infinity, maxX: -Infinity, minZ: Infinity, maxZ: -Infinity };
  for (let i = 0; i < points.length; i++) include(bounds, points[i].x, points[i].z);
  return bounds;
}

export function boundsRound(x: number, z: number, metres: number): Bounds {
  return { minX: x - metres, maxX: x + metres, minZ: z - metres, maxZ: z + metres };
}

/** Stretches a rectangle to hold a point. */
export function include(bounds: Bounds, x: number, z: number): void {
  if (x < bounds.minX) bounds.minX = x;
  if (x > bounds.maxX) bounds.maxX = x;
  if (z < bounds.minZ) bounds.minZ = z;
  if (z > bounds.maxZ) bounds.maxZ = z;
}

function overlaps(a: Bounds, b: Bounds): boolean {
  return a.minX <= b.maxX && a.maxX >= b.minX && a.minZ <= b.maxZ && a.maxZ >= b.minZ;
}

/** Finds things by the rectangles that they cover, in the order that they were added. */
export class BoundsIndex<Item> {
  private readonly items: Item[] = [];
  private readonly bounds: Bounds[] = [];
  private readonly cells = new Map<number, number[]>();

  add(item: Item, bounds: Bounds): void {
    const index = this.items.push(item) - 1;
    this.bounds.push(bounds);
    for (const key of cellsUnder(bounds)) {
      if (!this.cells.get(key)?.push(index)) this.cells.set(key, [index]);
    }
  }

  overlapping(bounds: Bounds): Item[] {
    const found: number[] = [];
    for (const key of cellsUnder(bounds)) {
      for (const index of this.cells.get(key) ?? []) if (overlaps(this.bounds[index], bounds)) found.push(index);
    }
    return [...new Set(found)].sort((a, b) => a - b).map((index) => this.items[index]);
  }
}

/** A key for each square of a coarse grid that a rectangle touches. */
export function cellsUnder({ minX, maxX, minZ, maxZ }: Bounds): number[] {
  const keys = [];
  for (let z = Math.floor(minZ / CELL_METRES); z <= Math.floor(maxZ / CELL_METRES); z++) {
    for (let x = Math.floor(minX / CELL_METRES); x <= Math.floor(maxX / CELL_METRES); x++)
      keys.push((z * CELLS_A_ROW + x) | 0);
  }
  return keys;
}
