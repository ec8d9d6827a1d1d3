import { decodeHeightfield, type Heightfield } from '../content/heightfield.ts';
import { terrainOf } from '../content/landscape.ts';
import type { Level } from '../content/level.ts';
import { barriersOf, type PropKinds, propsOf } from '../content/placed-props.ts';
import { decodeScenery } from '../content/scenery.ts';
import type { Solid } from '../content/solids.ts';
import { decodeSolids, encodeSolids } from '../content/solids-file.ts';
import type { CodeHashes } from './edition.ts';
import { hashOf } from './hash.ts';
import { clearingsOf, solidsOf } from './placement/footprints.ts';
import type { Traveller } from './placement/reach.ts';
import type { Store } from './store.ts';

export const KIT_KEY = 'kit/scenery';

/** A level that has been read and checked, with all else that its bake depends on. */
export interface LevelJob {
  name: string;
  /** What its problems are said to be in. */
  file: string;
  level: Level;
  hero: Traveller;
  props: PropKinds;
  code: CodeHashes;
}

/** Bakes a level's heights, scenery, solids and navmesh, each only if what it is made from has changed. */
export async function bakeLevel(store: Store, job: LevelJob): Promise<void> {
  const stages = new Stages(store, job);
  await stages.heights();
  await stages.scenery();
  await stages.tinder();
  await stages.tiles();
  await stages.navmesh();
}

/** Each stage loads its code and decodes its inputs only if it is stale. */
class Stages {
  private decodedHeights?: Heightfield;
  private decodedSolids?: Solid[];

  constructor(
    private readonly store: Store,
    private readonly job: LevelJob,
  ) {}

  heights(): Promise<void> {
    const { code, level } = this.job;
    const { interior } = level.landscape;
    const terrain = terrainOf(level.landscape);
    return this.ensure({ heights: 'bin' }, [interior ? code.floors : code.heights, terrain, interior], async () => [
      interior
        ? (await import('./interior/heights.ts')).bakeFloorsFile(terrain, interior)
        : (await import('./landscape/heights.ts')).bakeHeightsFile(terrain),
    ]);
  }

  async scenery(): Promise<void> {
    const { store } = this;
    const { code, level, props } = this.job;
    const { landscape, objects } = level;
    const { interior } = landscape;
    await store.ensure({ [KIT_KEY]: 'bin' }, code.kit, async () => [(await import('./kit.ts')).bakeKit()]);
    const clearings = clearingsOf(level, props);
    const standing = objects.map(({ kind, at, yawDegrees, elevationMetres }) => [
      kind,
      at,
      yawDegrees,
      elevationMetres,
    ]);
    const made = interior ? [code.interior] : [code.landscape, clearings];
    const inputs = [made, code.kit, await this.digest('heights'), landscape, standing];
    await this.ensure({ solids: 'json', scenery: 'bin' }, inputs, async () => {
      const heightfield = await this.heightfield();
      const kit = decodeScenery(await store.read(KIT_KEY));
      const { solids, scenery } = interior
        ? (await import('./interior/index.ts')).bakeInterior(landscape, interior, heightfield, kit)
        : (await import('./landscape/index.ts')).bakeScenery(landscape, heightfield, clearings, kit);
      return [encodeSolids([...solids, ...objects.flatMap((object) => solidsOf(object, heightfield))]), scenery];
    });
  }

  tinder(): Promise<void> {
    const { code, level } = this.job;
    return this.ensure({ tinder: 'json' }, [code.tinder, this.pathOf('scenery'), level.dryGrass], async () => {
      const { bakeTinder } = await import('./placement/tinder.ts');
      return [bakeTinder(level, await this.heightfield(), await this.read('scenery'))];
    });
  }

  async tiles(): Promise<void> {
    const { code, level, name, props } = this.job;
    const { interior, waterLevelMetres } = level.landscape;
    const barriers = barriersOf(level, props);
    const ground = [await this.digest('heights'), await this.digest('solids'), waterLevelMetres, interior];
    await this.ensure({ tiles: 'bin' }, [code.tiles, ground, barriers], async () => {
      const { bakeTiles } = await import('./navmesh/tiles.ts');
      const all = await this.solids();
      const solids = interior ? (await import('./interior/navmesh.ts')).withoutCeilings(interior, all) : all;
      const land = { heightfield: await this.heightfield(), solids, waterLevelMetres, barriers };
      return [await bakeTiles(land, code.tiles, await this.store.readEarlier(`tiles/${name}`))];
    });
  }

  navmesh(): Promise<void> {
    const { code, level, hero, props } = this.job;
    const { start, camps, objects, village, pools, shrine } = level;
    const placed = [start, camps, objects, village, pools, shrine !== undefined, propsOf(level, props)];
    const { slopeLimitDegrees, jump, climb, swim, glide, stamina } = hero;
    const travel: Traveller = { slopeLimitDegrees, jump, climb, swim, glide, stamina };
    return this.ensure({ navmesh: 'json' }, [code.navmesh, this.pathOf('tiles'), placed, travel], async () => {
      const { finishNavmesh } = await import('./navmesh/finish.ts');
      const ground = { heightfield: await this.heightfield(), solids: await this.solids() };
      return [await finishNavmesh(this.job, ground, await this.read('tiles'))];
    });
  }

  private ensure(parts: Record<string, string>, inputs: unknown[], make: () => Promise<Uint8Array[]>): Promise<void> {
    const outputs = Object.entries(parts).map(([part, extension]) => [this.keyOf(part), extension]);
    return this.store.ensure(Object.fromEntries(outputs), hashOf(JSON.stringify(inputs)), make);
  }

  /** Everything is placed on the heights and among the solids as the game will read them, rounding included. */
  private async heightfield(): Promise<Heightfield> {
    this.decodedHeights ??= decodeHeightfield(await this.read('heights'));
    return this.decodedHeights;
  }

  private async solids(): Promise<Solid[]> {
    this.decodedSolids ??= [...decodeSolids(await this.read('solids'))];
    return this.decodedSolids;
  }

  private keyOf(part: string): string {
    return `${part}/${this.job.name}`;
  }

  private pathOf(part: string): string {
    return this.store.files[this.keyOf(part)].path;
  }

  private read(part: string): Promise<Uint8Array> {
    return this.store.read(this.keyOf(part));
  }

  private digest(part: string): Promise<string> {
    return this.store.digest(this.keyOf(part));
  }
}
