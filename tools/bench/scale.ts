import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { heightAt } from '../../src/content/heightfield.ts';
import type { Level } from '../../src/content/level.ts';
import { ContentError } from '../../src/content/problems.ts';
import { regionAt } from '../../src/content/regions.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { createRandom, randomBetween } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vector.ts';
import type { Game } from '../../src/sim/game.ts';
import { createIntent } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { bake } from '../bake/bake.ts';
import { createHeadlessGame } from '../headless.ts';
import { ROOT } from '../paths.ts';
import { cpuMilliseconds } from './clock.ts';
import type { Row } from './table.ts';

const TIMES = 10;
const TICKS = 3600;
const LEVEL_RISE_METRES = 0.4;
const ROOM_METRES = 2;
const AROUND = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Endless places on open, level ground that the hero can walk to, where no villager strolls and nothing else stands. */
function* freePlaces({ surface, level, state }: Game): Generator<[number, number], never> {
  const random = createRandom(1, 'places');
  const half = level.landscape.sizeMetres / 2;
  const spot = surface.createSpot();
  const home = surface.locate(spot, heroOf(state).position, ROOM_METRES)?.region.component;
  const taken = level.objects.map(({ at }) => at);
  for (;;) {
    const [x, z] = [0, 0].map(() => Math.round(randomBetween(random, -half, half)));
    const height = heightAt(level.heightfield, x, z);
    const isFree = AROUND.every(([dx, dz]) => {
      const found = surface.locate(spot, vec3(x + dx * ROOM_METRES, height, z + dz * ROOM_METRES), 0, home);
      return found && !found.region.raisedHeights && Math.abs(found.position.y - height) < LEVEL_RISE_METRES;
    });
    const isInVillage = regionAt(level.landscape, x, z)?.id === 'village';
    if (!isFree || isInVillage || height <= level.landscape.waterLevelMetres) continue;
    if (taken.some((at) => Math.hypot(at[0] - x, at[1] - z) < ROOM_METRES)) continue;
    taken.push([x, z]);
    yield [x, z];
  }
}

/** The island with its camps and objects repeated in other places. */
function multiplied(island: Level, times: number, places: Generator<[number, number], never>): Level {
  const copies = <Thing extends { id: string }>(things: Thing[], more: object): Thing[] =>
    Array.from({ length: times }, (_, copy) =>
      things.map((thing) =>
        copy === 0 ? thing : { ...thing, ...more, id: `${thing.id}-copy-${copy}`, at: places.next().value },
      ),
    ).flat();
  return { ...island, camps: copies(island.camps, {}), objects: copies(island.objects, { elevationMetres: 0 }) };
}

/** CPU time to bake the level from nothing, to load it, and for a tick of a run across it. */
async function costsOf(level: Level, folder: string, times: number): Promise<number[]> {
  // A name that no cache knows.
  const name = `${basename(folder).toLowerCase()}-${times}`;
  const file = join(folder, `${name}.json`);
  writeFileSync(file, JSON.stringify(level));
  const [{ manifest, problems }, baking] = await cpuMilliseconds(() => bake({ levelFiles: [file], models: false }));
  if (problems.length > 0) throw new ContentError(problems);
  const [game, loading] = await cpuMilliseconds(() =>
    createHeadlessGame(manifest, { level: name, seed: 1 }, 'The benchmark'),
  );
  game.run({ type: 'invulnerable', on: true });
  const intent = createIntent();
  const [, ticking] = await cpuMilliseconds(() => {
    for (let tick = 0; tick < TICKS; tick++)
      game.step(Object.assign(intent, { moveX: Math.cos(tick / 600), moveZ: Math.sin(tick / 600) }));
  });
  game.dispose();
  return [baking, loading, ticking];
}

export async function* scaleRows(manifest: Manifest): AsyncGenerator<Row> {
  const island: Level = JSON.parse(readFileSync(join(ROOT, 'levels/island.json'), 'utf8'));
  const places = freePlaces(await createHeadlessGame(manifest, { level: 'island', seed: 1 }, 'The benchmark'));
  const folder = mkdtempSync(join(tmpdir(), 'scale-'));
  try {
    // The larger goes first, so that the compiler's warm-up counts against it.
    const many = await costsOf(multiplied(island, TIMES, places), folder, TIMES);
    const few = await costsOf(island, folder, 1);
    for (const [index, job] of ['bake', 'load', 'tick'].entries()) {
      yield {
        measure: `Ten times the placed things: ${job}`,
        value: many[index] / few[index],
        target: TIMES,
        unit: 'times',
      };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
