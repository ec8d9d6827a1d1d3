import { ELEMENTS } from '../../src/content/elements.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { vec3 } from '../../src/core/vector.ts';
import type { Game } from '../../src/sim/game.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { createHeadlessGame } from '../headless.ts';
import { cpuMilliseconds } from './clock.ts';
import { crowdOf, DRY_FIELD } from './crowd.ts';
import { percentile, type Row } from './table.ts';

const WARM_SECONDS = 3;
const TIMED_SECONDS = 15;
const NUDGE_METRES = 10;

/** Circles, strikes, and casts each skill in turn. */
export function fight(intent: Intent, tick: number): Intent {
  intent.moveX = Math.cos(tick / 50);
  intent.moveZ = Math.sin(tick / 50);
  intent.element = ELEMENTS[Math.floor(tick / 120) % ELEMENTS.length];
  intent.pressed = tick % 120 === 10 ? Button.skill : tick % 120 < 70 && tick % 10 === 0 ? Button.attack : 0;
  return intent;
}

/** Where a prop or the sea takes the place, it takes the nearest ground. */
export function spawnNear(game: Game, { kind, x, z }: ReturnType<typeof crowdOf>[number]): number {
  const { surface } = game;
  const spot = surface.locate(surface.createSpot(), vec3(x, Infinity, z), NUDGE_METRES);
  return game.run({ type: 'spawn', kind, x: spot?.position.x ?? x, z: spot?.position.z ?? z }) as number;
}

/** The mean cost of a tick, in the median second of those in which the field burns, with that many monsters all after the hero. */
export async function tickMilliseconds(manifest: Manifest, count: number): Promise<number> {
  const game = await createHeadlessGame(manifest, { level: 'arena', seed: count }, 'The benchmark');
  const intent = createIntent();
  game.run({ type: 'invulnerable', on: true });
  const [x, z] = DRY_FIELD;
  game.run({ type: 'teleport', x, z });
  const places = crowdOf(count).map((place) => ({ ...place, x: place.x + x, z: place.z + z }));
  const ids = places.map(() => 0);
  const costs: number[] = [];
  for (let second = 0; second < WARM_SECONDS + TIMED_SECONDS; second++) {
    // The fallen are replaced, and those who gave up are provoked again, so that the crowd stays whole.
    const living = new Map(game.state.monsters.filter(({ state }) => state !== 'dead').map((each) => [each.id, each]));
    places.forEach((place, index) => {
      if (!living.has(ids[index])) ids[index] = spawnNear(game, place);
      if (!living.get(ids[index])?.targetId) game.run({ type: 'hit', id: ids[index] });
    });
    const [, milliseconds] = await cpuMilliseconds(() => {
      for (let i = 0; i < 60; i++) game.step(fight(intent, game.state.tick));
    });
    if (second >= WARM_SECONDS && game.state.props.fire.flames.length > 0) costs.push(milliseconds / 60);
  }
  game.dispose();
  if (costs.length === 0) throw new Error('The field did not burn');
  return percentile(costs, 0.5);
}

export async function* simulationRows(manifest: Manifest): AsyncGenerator<Row> {
  // The first runs only warm the compiler.
  for (const count of [100, 150]) await tickMilliseconds(manifest, count);
  const some = await tickMilliseconds(manifest, 200);
  yield { measure: 'Simulation tick, 200 mixed monsters in a burning field', value: some, target: 1, unit: 'ms' };
  const many = await tickMilliseconds(manifest, 2000);
  yield { measure: 'The same with 2,000, against 200', value: many / some, target: 12, unit: 'times' };
}
