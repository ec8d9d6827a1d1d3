import type { Heightfield } from '../../content/heightfield.ts';
import type { Landscape } from '../../content/landscape.ts';
import { encodeScenery, type Scenery } from '../../content/scenery.ts';
import type { StoredSolid } from '../../content/solids.ts';
import { buildCliffs } from './cliffs.ts';
import { plantTrees } from './plants.ts';
import { paintBiomes, strewRegions } from './regions.ts';
import { plantGrove, raiseMountains, scatterRocks, strewPebbles } from './scatter.ts';
import { Site } from './site.ts';
import { buildStructure } from './structures.ts';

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
  clearings: readonly Clearing[],
  kit: Scenery,
): { solids: StoredSolid[]; scenery: Uint8Array } {
  const site = new Site(landscape, heightfield);
  for (const { x, z, radiusMetres } of clearings) site.claim({ at: [x, z], radiusMetres });
  // What is placed by hand comes first, and what is scattered keeps out of its way.
  const waterfalls = buildCliffs(site);
  for (const structure of landscape.structures) buildStructure(site, structure);
  plantTrees(site);
  for (const rocks of landscape.rocks) scatterRocks(site, rocks);
  for (const grove of landscape.groves) plantGrove(site, grove);
  strewRegions(site);
  strewPebbles(site);
  raiseMountains(site);
  const scenery = {
    ground: site.ground.bytes,
    biomes: paintBiomes(landscape),
    shapes: site.shapes(kit),
    waterfalls,
    clouds: kit.clouds,
  };
  return { solids: site.solids, scenery: encodeScenery(scenery) };
}
