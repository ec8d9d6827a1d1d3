import { extentOf, planOf } from '../../../src/content/floor-plan.ts';
import type { Heightfield } from '../../../src/content/heightfield.ts';
import type { Interior } from '../../../src/content/interior.ts';
import type { Landscape } from '../../../src/content/landscape.ts';
import { encodeScenery } from '../../../src/content/scenery.ts';
import type { StoredSolid } from '../../../src/content/solids.ts';
import { Joiner, SOLID } from '../landscape/buildings/joiner.ts';
import { STONE } from '../landscape/buildings/stuffs.ts';
import { paintClouds } from '../landscape/clouds.ts';
import type { Clearing } from '../landscape/index.ts';
import { Mason } from '../landscape/mason.ts';
import { plantTrees } from '../landscape/plants.ts';
import { paintBiomes } from '../landscape/regions.ts';
import { Site } from '../landscape/site.ts';
import { boxOver, patchesOf } from './patches.ts';
import { solidsOfPlan } from './solids.ts';

/** An interior's solids for the simulation, and the file that draws it. */
export function bakeInterior(
  landscape: Landscape,
  interior: Interior,
  heightfield: Heightfield,
  _clearings: readonly Clearing[],
): { solids: StoredSolid[]; scenery: Uint8Array } {
  const plan = planOf(interior);
  const site = new Site(landscape, heightfield);
  const joiner = Joiner.of(
    new Mason(site, { id: 'interior', at: [0, 0], yawDegrees: 0, elevationMetres: -site.heightAt([0, 0]) }),
  );
  site.ground.bare('sand', { at: [0, 0], radiusMetres: landscape.sizeMetres });
  const solids = solidsOfPlan(plan);
  for (const solid of solids)
    if (solid.shape === 'box' && solid.base[1] < plan.floorAt(solid.base[0], solid.base[2]))
      joiner.post(solid.base, solid.size, STONE);
  for (const patch of patchesOf(plan.extent, (x, z) => (plan.cellAt(x, z) ? plan.floorAt(x + 0.5, z + 0.5) : null)))
    joiner.post(...boxOver(patch, patch.key - 1, patch.key + 0.01), STONE);
  for (const feature of interior.features) {
    if (feature.kind === 'deck')
      joiner.post(...boxOver(extentOf(feature), feature.floorMetres - 0.5, feature.floorMetres), STONE, SOLID);
    if (feature.kind === 'pillar' || feature.kind === 'statue') {
      const [x, z] = feature.at;
      joiner.drum(
        [x, plan.floorAt(x, z), z],
        feature.kind === 'pillar' ? feature.radiusMetres : 1.5,
        plan.ceilingAt(x, z) - plan.floorAt(x, z),
        STONE,
        SOLID,
      );
    }
    if (feature.kind === 'railing' || feature.kind === 'grille') {
      const [[x, z], [toX, toZ]] = [feature.from, feature.to];
      const [floor, ceiling] = [
        plan.floorAt((x + toX) / 2, (z + toZ) / 2),
        plan.ceilingAt((x + toX) / 2, (z + toZ) / 2),
      ];
      const height = feature.kind === 'railing' ? 1.1 : ceiling - floor;
      joiner.beam([x, floor + height / 2, z], [toX, floor + height / 2, toZ], [0.3, height], STONE, SOLID);
    }
  }
  plantTrees(site);
  const scenery = {
    ground: site.ground.bytes,
    biomes: paintBiomes(landscape),
    shapes: site.shapes(),
    waterfalls: [],
    clouds: paintClouds(),
  };
  return { solids: [...solids, ...site.solids], scenery: encodeScenery(scenery) };
}
