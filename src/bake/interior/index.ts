import type { Heightfield } from '../../content/heightfield.ts';
import type { Interior } from '../../content/interior.ts';
import type { Landscape } from '../../content/landscape.ts';
import { encodeScenery, type Scenery } from '../../content/scenery.ts';
import type { StoredSolid } from '../../content/solids.ts';
import { plantTrees } from '../landscape/plants.ts';
import { paintBiomes } from '../landscape/regions.ts';
import { Site } from '../landscape/site.ts';
import { layFloors } from './floors.ts';
import { furnish } from './furnishings.ts';
import { raiseRoofs } from './roofs.ts';
import { solidsOfPlan } from './solids.ts';
import { raiseWalls } from './walls.ts';
import { Works } from './works.ts';

/** An interior's solids for the simulation, and the file that draws it. */
export function bakeInterior(
  landscape: Landscape,
  interior: Interior,
  heightfield: Heightfield,
  kit: Scenery,
): { solids: StoredSolid[]; scenery: Uint8Array } {
  const site = new Site(landscape, heightfield);
  const works = new Works(site, interior);
  layFloors(works);
  raiseWalls(works);
  raiseRoofs(works);
  furnish(works);
  plantTrees(site);
  const scenery = {
    ground: site.ground.bytes,
    biomes: paintBiomes(landscape),
    shapes: site.shapes(kit),
    waterfalls: [],
    clouds: kit.clouds,
    lights: works.lights,
  };
  return { solids: [...solidsOfPlan(works.plan), ...site.solids], scenery: encodeScenery(scenery) };
}
