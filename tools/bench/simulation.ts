import { ELEMENTS } from '../../src/content/elements.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import { createHeadlessGame } from '../headless.ts';
import { cpuMilliseconds } from './clock.ts';
import { crowdOf } from './crowd.ts';
import { percentile, type Row } from './table.ts';

const WARM_SECONDS = 10;
const TIMED_SECONDS = 15;

/** Circles, strikes, and casts each skill in turn. */
function fight(intent: Intent, tick: number): Intent {
  intent.moveX = Math.cos(tick / 50);
  intent.moveZ = Math.sin(tick / 50);
  intent.element = ELEMENTS[Math.floor(tick / 120) % ELEMENTS.length];
  intent.pressed = tick % 120 === 10 ? Button.skill : tick % 120 < 70 && tick % 10 === 0 ? Button.attack : 0;
  return intent;
}

/** The mean cost of a tick, in the median second, with that many monsters all after the hero. */
export async function tickMilliseconds(manifest: Manifest, count: number): Promise<number> {
  const game = await createHeadlessGame(manifest, { level: 'arena', seed: count }, 'The benchmark');
  const intent = createIntent();
  game.run({ type: 'invulnerable', on: true });
  const places = crowdOf(count);
  const ids = places.map(() => 0);
  const costs: number[] = [];
  for (let second = 0; second < WARM_SECONDS + TIMED_SECONDS; second++) {
    // The fallen are replaced, and those who gave up are provoked again, so that the crowd stays whole.
    const living = new Map(game.state.monsters.filter(({ state }) => state !== 'dead').map((each) => [each.id, each]));
    places.forEach((place, index) => {
      if (!living.has(ids[index])) ids[index] = game.run({ type: 'spawn', ...place }) as number;
      if (!living.get(ids[index])?.targetId) game.run({ type: 'hit', id: ids[index] });
    });
    const [, milliseconds] = await cpuMilliseconds(() => {
      for (let i = 0; i < 60; i++) game.step(fight(intent, game.state.tick));
    });
    costs.push(milliseconds / 60);
  }
  game.dispose();
  return percentile(costs.slice(WARM_SECONDS), 0.5);
}

export async function* simulationRows(manifest: Manifest): AsyncGenerator<Row> {
  // The first run only warms the compiler.
  await tickMilliseconds(manifest, 100);
  const some = await tickMilliseconds(manifest, 200);
  yield { measure: 'Simulation tick, 200 monsters fighting', value: some, target: 1, unit: 'ms' };
  const many = await tickMilliseconds(manifest, 2000);
  yield { measure: 'The same with 2,000, against 200', value: many / some, target: 12, unit: 'times' };
}
