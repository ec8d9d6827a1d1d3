import { type Cell, floorOf, planOf } from '../../content/floor-plan.ts';
import { encodeHeightfield } from '../../content/heightfield.ts';
import type { Interior } from '../../content/interior.ts';
import type { Terrain } from '../../content/landscape.ts';
import { forAllSamples } from '../landscape/areas.ts';

/** How far a chasm goes on under what fills it. */
const UNDER_FILL_METRES = 12;
/** The ground under rock is drowned by this much, so that Recast passes it by. */
const UNDER_WATER_METRES = 4;

/** The height of the collider under a point of a cell. */
export function bedOf(cell: Cell, x: number, z: number): number {
  return floorOf(cell, x, z) - (cell.kind === 'chasm' ? UNDER_FILL_METRES : 0);
}

/**
 * The file of an interior's heights. A sample is as low as the lowest floor that meets there, so the slope down from
 * a ledge lies within the ledge, where a solid covers it.
 */
export function bakeFloorsFile({ sizeMetres, waterLevelMetres }: Terrain, interior: Interior): Uint8Array {
  const plan = planOf(interior);
  const field = { cells: sizeMetres, cellMetres: 1, heights: new Float32Array((sizeMetres + 1) ** 2) };
  const underRock = Math.min(waterLevelMetres, ...interior.rooms.map((room) => room.floorMetres)) - UNDER_WATER_METRES;
  forAllSamples(field, (index, x, z) => {
    const cells = [plan.cellAt(x, z), plan.cellAt(x - 1, z), plan.cellAt(x, z - 1), plan.cellAt(x - 1, z - 1)];
    const beds = cells.flatMap((cell) => (cell ? bedOf(cell, x, z) : []));
    field.heights[index] = beds.length > 0 ? Math.min(...beds) : underRock;
  });
  return encodeHeightfield(field);
}
