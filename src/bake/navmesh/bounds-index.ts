import { type Bounds, overlaps } from './obstacle.ts';

const CELL_METRES = 32;

/** Finds things by the rectangles that they cover, in the order that they were added. */
export class BoundsIndex<Item> {
  private readonly entries: { item: Item; bounds: Bounds }[] = [];
  private readonly cells = new Map<string, number[]>();

  add(item: Item, bounds: Bounds): void {
    const index = this.entries.push({ item, bounds }) - 1;
    for (const key of cellsUnder(bounds)) {
      if (!this.cells.get(key)?.push(index)) this.cells.set(key, [index]);
    }
  }

  overlapping(bounds: Bounds): Item[] {
    const indices = new Set([...cellsUnder(bounds)].flatMap((key) => this.cells.get(key) ?? []));
    return [...indices]
      .sort((a, b) => a - b)
      .flatMap((index) => (overlaps(this.entries[index].bounds, bounds) ? [this.entries[index].item] : []));
  }
}

function* cellsUnder({ minX, maxX, minZ, maxZ }: Bounds): Generator<string> {
  for (let z = Math.floor(minZ / CELL_METRES); z <= Math.floor(maxZ / CELL_METRES); z++) {
    for (let x = Math.floor(minX / CELL_METRES); x <= Math.floor(maxX / CELL_METRES); x++) yield `${x} ${z}`;
  }
}
