import { codeHash } from '../../tools/bake/sources.ts';
import { hashOf, type Store } from '../../tools/bake/store.ts';
import type { Content } from '../content/content.ts';
import type { Fighter } from '../content/fighter.ts';
import { decodeHeightfield } from '../content/heightfield.ts';
import { terrainOf } from '../content/landscape.ts';
import type { Level } from '../content/level.ts';
import { HERO_KIND } from '../content/load.ts';
import { encodeNavmesh, type NavmeshData } from '../content/navmesh.ts';
import { barriersOf, propsOf } from '../content/placed-props.ts';
import type { Solid } from '../content/solids.ts';
import { decodeSolids, encodeSolids } from '../content/solids-file.ts';
import { clearingsOf, solidsOf } from './placement/footprints.ts';

/** Bakes a level's heights, scenery, solids and navmesh, each only if what it is made from has changed. */
export async function bakeLevel(
  store: Store,
  name: string,
  file: string,
  level: Level,
  content: Content,
): Promise<void> {
  const hero = content.fighters.get(HERO_KIND) as Fighter;
  const { landscape } = level;
  const terrain = terrainOf(landscape);
  const { interior } = landscape;
  const heightsHash = interior
    ? hashOf(codeHash('src/bake/interior/index.ts'), JSON.stringify([terrain, interior]))
    : hashOf(codeHash('src/bake/landscape/heights.ts'), JSON.stringify(terrain));
  await store.ensure({ [`heights/${name}`]: 'bin' }, heightsHash, async () => [
    interior
      ? (await import('./interior/heights.ts')).bakeFloorsFile(terrain, interior)
      : (await import('./landscape/heights.ts')).bakeHeightsFile(terrain),
  ]);
  // Everything else is placed on the heights as the game will read them, rounding included.
  const heightfield = decodeHeightfield(store.read(`heights/${name}`));

  const clearings = clearingsOf(level, content.props);
  const objectSolids = level.objects.flatMap((object) => solidsOf(object, heightfield));
  const sceneryHash = hashOf(
    codeHash('src/bake/landscape/index.ts', 'src/bake/level.ts'),
    heightsHash,
    JSON.stringify([landscape, clearings, objectSolids]),
  );
  await store.ensure({ [`solids/${name}`]: 'json', [`scenery/${name}`]: 'bin' }, sceneryHash, async () => {
    const { solids, scenery } = interior
      ? (await import('./interior/index.ts')).bakeInterior(landscape, interior, heightfield)
      : (await import('./landscape/index.ts')).bakeScenery(landscape, heightfield, clearings);
    return [encodeSolids([...solids, ...objectSolids]), scenery];
  });

  const tinderHash = hashOf(codeHash('src/bake/placement/tinder.ts'), sceneryHash, JSON.stringify(level.dryGrass));
  await store.ensure({ [`tinder/${name}`]: 'json' }, tinderHash, async () => [
    (await import('./placement/tinder.ts')).bakeTinder(level, heightfield, store.read(`scenery/${name}`)),
  ]);

  const solidsFile = store.read(`solids/${name}`);
  const navmeshHash = hashOf(
    codeHash(
      'src/bake/navmesh/index.ts',
      'src/bake/interior/navmesh.ts',
      'src/bake/placement/index.ts',
      'src/bake/village.ts',
    ),
    store.read(`heights/${name}`),
    solidsFile,
    JSON.stringify([
      landscape.waterLevelMetres,
      level.start,
      level.camps,
      level.objects,
      level.village,
      propsOf(level, content.props),
      hero,
    ]),
  );
  await store.ensure({ [`navmesh/${name}`]: 'json' }, navmeshHash, async () => {
    const [{ bakeNavmesh }, { checkPlacement }] = await Promise.all([
      import('./navmesh/index.ts'),
      import('./placement/index.ts'),
    ]);
    const solids = decodeSolids(solidsFile);
    const barriers = barriersOf(level, content.props);
    const walk = (obstacles: Solid[]): Promise<NavmeshData> =>
      bakeNavmesh(name, heightfield, obstacles, landscape.waterLevelMetres, clearings, barriers);
    const navmesh = await (interior
      ? (await import('./interior/navmesh.ts')).walkIndoors(interior, solids, walk)
      : walk(solids));
    // Checked here, so that a level which has passed is not checked again.
    checkPlacement(file, level, { heightfield, solids, navmesh }, hero, content.props);
    (await import('./village.ts')).checkVillagePlacement(file, level, { heightfield, solids, navmesh });
    return [encodeNavmesh(navmesh)];
  });
}
