import type { Heightfield } from '../../../src/content/heightfield.ts';
import type { Landscape } from '../../../src/content/landscape.ts';
import { encodeScenery } from '../../../src/content/scenery.ts';
import type { Solid } from '../../../src/content/solids.ts';
import { GroundMap } from './ground.ts';

export { bakeHeights } from './heights.ts';

/** Ground to keep free of scattered trees and rocks. */
export interface Clearing {
  x: number;
  z: number;
  radiusMetres: number;
}

/** Everything that stands on the terrain: the solids for the simulation, and the file that draws them. */
export function bakeScenery(
  landscape: Landscape,
  heightfield: Heightfield,
  _clearings: readonly Clearing[],
): { solids: Solid[]; scenery: Uint8Array } {
  const ground = new GroundMap(heightfield, landscape);
  const clouds = { width: 1, height: 1, columns: 1, rows: 1, pixels: new Uint8Array(2) };
  return { solids: [], scenery: encodeScenery({ ground: ground.bytes, shapes: [], waterfalls: [], clouds }) };
}
