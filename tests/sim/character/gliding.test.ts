import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { raiseUpdraft } from '../../../src/sim/props/updrafts.ts';
import { listen, press, run, runUntil, startArena, structure } from '../../support/game.ts';

async function falling(heightMetres, x = 0, z = -30) {
  const { game, hero } = await startArena();
  game.run({ type: 'teleport', x, z });
  hero.position.y = heightMetres;
  run(game, 10);
  return { game, hero };
}

async function gliding(...place) {
  const started = await falling(...place);
  press(started.game, Button.jump);
  expect(started.hero.state).toBe('glide');
  return started;
}

test('a glide covers 9 m across for 2.2 m down', async () => {
  const { game, hero } = await gliding(60);
  run(game, 90, { moveZ: 1 });
  const { y, z } = hero.position;
  run(game, 60, { moveZ: 1 });
  expect(hero.position.z - z).toBeCloseTo(9, 1);
  expect(y - hero.position.y).toBeCloseTo(2.2, 1);
});

test('a full ring lasts about 35 s, and the glider then stays shut', async () => {
  const { game, hero } = await gliding(200);
  const circling = () => ({ moveX: Math.cos(hero.yaw), moveZ: -Math.sin(hero.yaw) });
  let ticks = 0;
  for (; hero.state === 'glide'; ticks++) run(game, 1, circling());
  expect(ticks / 60).toBeCloseTo(35.7, 0);
  run(game, 100);
  press(game, Button.jump);
  expect(hero.state).toBe('fall');
});

test.each([
  ['jump', 'fall'],
  ['blink', 'fall'],
  ['attack', 'plunge'],
])('%s closes it into a %s', async (button, state) => {
  const { game, hero } = await gliding(40);
  run(game, 20);
  press(game, Button[button]);
  run(game, 15);
  expect([hero.state, hero.blinkCharges.count]).toEqual([state, 2]);
});

test('opening it at the last moment saves her from a fatal fall', async () => {
  const { game, hero } = await falling(60);
  runUntil(game, () => hero.position.y < 4);
  press(game, Button.jump);
  runUntil(game, () => hero.grounded);
  expect([hero.state, hero.health.hp]).toEqual(['idle', 1000]);
});

test('a press just before a harmless landing is a jump', async () => {
  const { game, hero } = await falling(9.5);
  const [jumps, openings] = [listen(game, 'jumped'), listen(game, 'gliderOpened')];
  runUntil(game, () => hero.position.y < 2.7);
  press(game, Button.jump);
  run(game, 12);
  expect([jumps.length, openings.length]).toEqual([1, 0]);
});

test('gliding into a wall takes hold of it', async () => {
  const { game, hero } = await startArena();
  const { x, z } = structure(game, 'refuge');
  game.run({ type: 'teleport', x, z: z - 6 });
  hero.position.y = 3;
  run(game, 10);
  press(game, Button.jump, { moveZ: 1 });
  runUntil(game, () => hero.state !== 'glide', { moveZ: 1 });
  expect(hero.state).toBe('climb');
});

test('sliding down a steep face has its own clip, and faces downhill', async () => {
  const { game, hero } = await startArena();
  Object.assign(hero.position, { x: 41.6, y: 2.9, z: structure(game, 'ramp-55').z });
  runUntil(game, () => hero.animation.clip === 'slide', {}, 30);
  runUntil(game, () => hero.grounded);
  expect(Math.sin(hero.yaw)).toBeCloseTo(-1, 1);
});

test('a second jump that comes while she is still over the brink opens the glider beyond it', async () => {
  const { game, hero } = await startArena();
  const deck = structure(game, 'deck');
  const east = { moveX: 1 };
  game.run({ type: 'teleport', x: deck.x - 2.5, z: 2 });
  runUntil(game, () => hero.position.x > deck.x + deck.widthMetres / 2 - 2, east);
  press(game, Button.jump, east);
  run(game, 8, east);
  press(game, Button.jump, east);
  expect(runUntil(game, () => hero.state === 'glide', east, 30)).toBeGreaterThan(hero.rules.jump.bufferTicks);
});

test.each([
  ['a second press', (game) => press(game, Button.jump), 'glide'],
  ['holding the button', (game) => run(game, 20, { held: Button.jump }), 'glide'],
  ['a plain jump', (game) => run(game, 20), 'fall'],
])('in an updraft over flat ground, %s decides whether she rides it to the top', async (_, carryOn, state) => {
  const { game, hero } = await startArena();
  raiseUpdraft(game.state, hero.position, { radiusMetres: 30, heightMetres: 14, metresPerSecond: 9, ticks: 600 });
  press(game, Button.jump);
  run(game, 4);
  carryOn(game);
  expect(hero.state).toBe(state);
  run(game, 240);
  expect(hero.position.y).toBeCloseTo(state === 'glide' ? 13.2 : 0, 0);
});
