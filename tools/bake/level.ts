import type { Fighter } from '../../src/content/fighter.ts';
import { decodeHeightfield, type Heightfield } from '../../src/content/heightfield.ts';
import { terrainOf } from '../../src/content/landscape.ts';
import { type Level, type LevelObject, positionOf } from '../../src/content/level.ts';
import { encodeNavmesh } from '../../src/content/navmesh.ts';
import type { Solid } from '../../src/content/solids.ts';
import { decodeSolids, encodeSolids } from '../../src/content/solids-file.ts';
import { radians } from '../../src/core/maths.ts';
import { toTriple } from '../../src/core/vector.ts';
import { codeHash } from './sources.ts';
import { hashOf, type Store } from './store.ts';

const START_CLEARING_METRES = 4;
const OBJECT_CLEARING_METRES = 2;
const CAMP_MARGIN_METRES = 2;

/** Bakes a level's heights, scenery, solids and navmesh, each only if what it is made from has changed. */
export async function bakeLevel(store: Store, name: string, file: string, level: Level, hero: Fighter): Promise<void> {
  const { landscape } = level;
  const terrain = terrainOf(landscape);
  const heightsHash = hashOf(codeHash('tools/bake/landscape/heights.ts'), JSON.stringify(terrain));
  await store.ensure({ [`heights/${name}`]: 'bin' }, heightsHash, async () => [
    (await import('./landscape/heights.ts')).bakeHeightsFile(terrain),
  ]);
  // Everything else is placed on the heights as the game will read them, rounding included.
  const heightfield = decodeHeightfield(store.read(`heights/${name}`));

  const clearings = clearingsOf(level);
  const objectSolids = level.objects.flatMap((object) => solidsOf(object, heightfield));
  const sceneryHash = hashOf(
    codeHash('tools/bake/landscape/index.ts', 'tools/bake/level.ts'),
    heightsHash,
    JSON.stringify([landscape, clearings, objectSolids]),
  );
  await store.ensure({ [`solids/${name}`]: 'json', [`scenery/${name}`]: 'bin' }, sceneryHash, async () => {
    const { bakeScenery } = await import('./landscape/index.ts');
    const { solids, scenery } = bakeScenery(landscape, heightfield, clearings);
    return [encodeSolids([...solids, ...objectSolids]), scenery];
  });

  const solidsFile = store.read(`solids/${name}`);
  const navmeshHash = hashOf(
    codeHash('tools/bake/navmesh/index.ts', 'tools/bake/placement/index.ts'),
    store.read(`heights/${name}`),
    solidsFile,
    JSON.stringify([landscape.waterLevelMetres, level.start, level.camps, level.objects, hero]),
  );
  await store.ensure({ [`navmesh/${name}`]: 'json' }, navmeshHash, async () => {
    const [{ bakeNavmesh }, { checkPlacement }] = await Promise.all([
      import('./navmesh/index.ts'),
      import('./placement/index.ts'),
    ]);
    const solids = decodeSolids(solidsFile);
    const navmesh = await bakeNavmesh(name, heightfield, solids, landscape.waterLevelMetres, clearings);
    // Checked here, so that a level which has passed is not checked again.
    checkPlacement(file, level, { heightfield, solids, navmesh }, hero);
    return [encodeNavmesh(navmesh)];
  });
}

function clearingsOf({ start, camps, objects }: Level): { x: number; z: number; radiusMetres: number }[] {
  const around = ([x, z]: [number, number], radiusMetres: number) => ({ x, z, radiusMetres });
  return [
    around(start.at, START_CLEARING_METRES),
    ...camps.map((camp) => around(camp.at, camp.radiusMetres + CAMP_MARGIN_METRES)),
    ...objects.map((object) => around(object.at, OBJECT_CLEARING_METRES)),
  ];
}

function solidsOf(object: LevelObject, heightfield: Heightfield): Solid[] {
  const base = toTriple(positionOf(object, heightfield));
  switch (object.kind) {
    case 'chest':
      return [{ shape: 'box', base, size: [1, 0.7, 0.7], yaw: radians(object.yawDegrees) }];
    case 'sign':
      return [{ shape: 'cylinder', base, radius: 0.15, height: 1.4 }];
    case 'viewpoint':
      return [{ shape: 'cylinder', base, radius: 0.42, height: 1 }];
    case 'waystone':
      return [
        { shape: 'cylinder', base, radius: 0.9, height: 0.2 },
        { shape: 'cylinder', base, radius: 0.45, height: 2.6 },
      ];
    case 'ore':
      return [{ shape: 'cylinder', base, radius: 0.5, height: 0.55 }];
    case 'herb':
      return [];
  }
}
