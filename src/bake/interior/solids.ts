import {
  type Cell,
  type Extent,
  type FloorPlan,
  floorOf,
  grown,
  ROCK_METRES,
  squaresOf,
} from '../../content/floor-plan.ts';
import type { Solid } from '../../content/solids.ts';
import { bedOf } from './heights.ts';
import { boxOver, patchesOf } from './patches.ts';

/** How far the rock goes on above the highest ceiling and below the lowest floor. */
const BEYOND_METRES = 2;

/** The colliders of an interior's rock, ceilings, ledges and stairs. Its level floors are the heightfield's. */
export function solidsOfPlan(plan: FloorPlan): Solid[] {
  const cells = plan.cellsIn(plan.extent);
  const bottom = Math.min(...cells.map((cell) => bedOf({ ...cell, flight: null }, 0, 0))) - BEYOND_METRES;
  const top = Math.max(...cells.map((cell) => cell.ceilingMetres)) + BEYOND_METRES;
  const around = (x: number, z: number, metres: number): (Cell | null)[] =>
    Array.from(squaresOf(grown({ west: x, east: x + 1, north: z, south: z + 1 }, metres)), (square) =>
      plan.cellAt(...square),
    );
  const walls = patchesOf(
    plan.extent,
    (x, z) => (!plan.cellAt(x, z) && around(x, z, ROCK_METRES).some(Boolean)) || null,
  );
  const ceilings = patchesOf(plan.extent, (x, z) => plan.cellAt(x, z)?.ceilingMetres ?? null);
  const rims = patchesOf(plan.extent, (x, z) => {
    const cell = plan.cellAt(x, z);
    if (!cell || cell.flight || cell.kind === 'chasm') return null;
    return around(x, z, 1).some((other) => other && other.floorMetres < cell.floorMetres) ? cell.floorMetres : null;
  });
  const flights = patchesOf(plan.extent, (x, z) => (plan.cellAt(x, z)?.flight ? plan.cellAt(x, z) : null));
  return [
    ...walls.map((wall) => box(wall, bottom, top)),
    ...ceilings.map((ceiling) => box(ceiling, ceiling.key, top)),
    ...rims.map((rim) => box(rim, bottom, rim.key)),
    ...flights.map((flight) => wedge(flight, flight.key, bottom)),
  ];
}

function box(extent: Extent, bottom: number, top: number): Solid {
  const [base, size] = boxOver(extent, bottom, top);
  return { shape: 'box', base, size, yaw: 0 };
}

/** Stairs are a ramp to the feet. */
function wedge({ west, east, north, south }: Extent, cell: Cell, bottom: number): Solid {
  const points = [west, east].flatMap((x) => [north, south].flatMap((z) => [x, bottom, z, x, floorOf(cell, x, z), z]));
  return { shape: 'hull', points };
}
