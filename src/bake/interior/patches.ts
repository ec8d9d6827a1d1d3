import { type Extent, squaresOf } from '../../content/floor-plan.ts';
import type { Triple } from '../../core/vector.ts';

export interface Patch<Key> extends Extent {
  key: Key;
}

/** Covers the squares that have a key with few rectangles, each of one key. */
export function patchesOf<Key>(extent: Extent, keyAt: (x: number, z: number) => Key | null): Patch<Key>[] {
  const width = extent.east - extent.west;
  const left = Array.from(squaresOf(extent), ([x, z]) => keyAt(x, z));
  const indexOf = (x: number, z: number): number => (z - extent.north) * width + x - extent.west;
  const patches: Patch<Key>[] = [];
  for (const [west, north] of squaresOf(extent)) {
    const key = left[indexOf(west, north)];
    if (key === null) continue;
    const patch = { key, west, north, east: west + 1, south: north + 1 };
    while (patch.east < extent.east && left[indexOf(patch.east, north)] === key) patch.east++;
    const rowFits = (z: number): boolean =>
      left.slice(indexOf(west, z), indexOf(patch.east, z)).every((other) => other === key);
    while (patch.south < extent.south && rowFits(patch.south)) patch.south++;
    for (const [x, z] of squaresOf(patch)) left[indexOf(x, z)] = null;
    patches.push(patch);
  }
  return patches;
}

/** The box over a rectangle between two heights: the middle of its underside, and its size. */
export function boxOver(
  { west, east, north, south }: Extent,
  bottom: number,
  top: number,
): [base: Triple, size: Triple] {
  return [
    [(west + east) / 2, bottom, (north + south) / 2],
    [east - west, top - bottom, south - north],
  ];
}
