import { type Cell, WAYS } from '../../content/floor-plan.ts';
import { radians } from '../../core/maths.ts';
import type { Joiner } from '../landscape/buildings/joiner.ts';
import { patchesOf } from './patches.ts';
import type { Works } from './works.ts';

/** A straight stretch of something upright. */
export interface Face {
  /** Its origin is the middle of the stretch at height 0, with x along it and z out into the room. */
  joiner: Joiner;
  lengthMetres: number;
  /** One of the cells before it, and the one behind that, unless it is rock. */
  cell: Cell;
  beyond: Cell | null;
  /** The cells before it, between two places along it. */
  cellsBefore(from: number, to: number): Cell[];
}

type Way = (typeof WAYS)[keyof typeof WAYS];

/** Finds stretches between pairs of cells for which `keyOf` gives the same key, other than `null`. */
export function facesOf(
  { plan, joiner: level }: Works,
  keyOf: (cell: Cell, beyond: Cell | null, way: Way) => unknown,
): Face[] {
  return Object.values(WAYS).flatMap((way) => {
    const pairAt = (x: number, z: number): [Cell | null, Cell | null] => [
      plan.cellAt(x, z),
      plan.cellAt(x + way[0], z + way[1]),
    ];
    const patches = patchesOf(plan.extent, (x, z) => {
      const [cell, beyond] = pairAt(x, z);
      return cell && keyOf(cell, beyond, way);
    });
    return patches.map(({ west, east, north, south }): Face => {
      const [cell, beyond] = pairAt(west, north);
      const joiner = level.at(
        [(west + east + way[0]) / 2, 0, (north + south + way[1]) / 2],
        Math.atan2(-way[0], -way[1]) / radians(1),
      );
      const cellsBefore = (from: number, to: number): Cell[] =>
        Array.from({ length: Math.ceil(to - from) }, (_, step) =>
          plan.cellAt(...joiner.spot(Math.min(from + step + 0.5, to - 0.1), 0.5)),
        ).filter((each) => each !== null);
      return { joiner, lengthMetres: way[0] ? south - north : east - west, cell: cell as Cell, beyond, cellsBefore };
    });
  });
}
