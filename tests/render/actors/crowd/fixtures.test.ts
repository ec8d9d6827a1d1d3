import { expect, test } from 'vitest';
import { fixtureOf } from '../../../support/fixtures.ts';
import { run, startGame } from '../../../support/game.ts';
import { watch } from './support.ts';

/** Stands the hero where she sees the island's first fixture of a kind. `shown` is how it is drawn now, if it is. */
async function before(kind) {
  const game = await startGame({ level: 'island' });
  const fixture = fixtureOf(game, kind);
  const { x, z } = fixture.position;
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'teleport', x, z: z - 3 });
  const look = await watch(game);
  return { game, fixture, shown: () => look(kind).figures.find((figure) => Math.abs(figure.x - x) < 0.001) };
}

test('a herb goes once it has been picked, and shows again if it grows back', async () => {
  const { game, fixture, shown } = await before('herb');
  expect(shown()).toBeDefined();
  fixture.openedTick = game.state.tick;
  run(game, 10);
  expect(shown()).toBeDefined();
  run(game, 30);
  expect(shown()).toBeUndefined();
  fixture.openedTick = null;
  expect(shown()).toBeDefined();
});

test('an awakened waystone lights up and keeps moving', async () => {
  const { game, fixture, shown } = await before('waystone');
  fixture.openedTick = null;
  expect(shown().tinted).toBe(false);
  fixture.openedTick = game.state.tick;
  run(game, 150);
  const { tinted, row } = shown();
  expect(tinted).toBe(true);
  run(game, 20);
  expect(shown().row).not.toBe(row);
});

test('a fixture is dropped when the hero is far off, and found again when she is back', async () => {
  const { game, fixture, shown } = await before('ore');
  const hero = game.state.characters[0];
  expect(shown()).toBeDefined();
  hero.position.x += 200;
  expect(shown()).toBeUndefined();
  hero.position.x = fixture.position.x;
  expect(shown()).toBeDefined();
});
