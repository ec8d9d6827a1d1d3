import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { listen, press, run, runUntil, startArena } from '../../support/game.ts';

/** The arena's inlet, which opens on the sea towards +z. */
const SEA = { x: -27, z: 66 };

async function afloat() {
  const { game, hero } = await startArena();
  game.run({ type: 'teleport', ...SEA });
  return { game, hero, surface: game.level.landscape.waterLevelMetres };
}

test('a teleport into deep water sets her swimming at the surface', async () => {
  const { game, hero, surface } = await afloat();
  expect(hero.state).toBe('swim');
  run(game, 120);
  expect([hero.state, hero.position.x, hero.position.z]).toEqual(['swim', SEA.x, SEA.z]);
  expect(hero.position.y).toBeCloseTo(surface - 1.1, 2);
});

test.each([
  [0, 2.6, 2.3],
  [Button.blink, 4.6, 8],
])('with buttons %d she swims %d m/s for %d stamina', async (held, speed, cost) => {
  const { game, hero } = await afloat();
  run(game, 70, { moveZ: 1, held });
  const { stamina } = hero;
  const { z } = hero.position;
  run(game, 60, { moveZ: 1, held });
  expect(hero.position.z - z).toBeCloseTo(speed, 1);
  expect(stamina - hero.stamina).toBeCloseTo(cost, 1);
});

test.each([0, Button.attack])('a dive from any height does no harm, with buttons %d', async (button) => {
  const { game, hero } = await startArena();
  const surface = game.level.landscape.waterLevelMetres;
  const splashes = listen(game, 'splashed');
  Object.assign(hero.position, SEA, { y: 80 });
  run(game, 20);
  press(game, button);
  run(game, 500);
  expect([hero.state, hero.health.hp, splashes.length]).toEqual(['swim', 1000, 1]);
  expect(hero.position.y).toBeCloseTo(surface - 1.1, 1);
});

test('she wades out, and in again, changing state once each way', async () => {
  const { game, hero, surface } = await afloat();
  const splashes = listen(game, 'splashed');
  runUntil(game, () => hero.grounded && hero.position.y > surface + 0.5, { moveX: 1 }, 900);
  expect(splashes).toHaveLength(0);
  runUntil(game, () => hero.position.x < SEA.x, { moveX: -1 }, 900);
  expect([hero.state, splashes.length]).toEqual(['swim', 1]);
});

test.each([
  [1000, 900],
  [20, 1],
])('out of breath with %d hit points, she wakes on the last safe ground with %d', async (before, after) => {
  const { game, hero } = await afloat();
  const rescues = listen(game, 'teleported');
  hero.stamina = 0.1;
  hero.stats.values.hpRegeneration = 0;
  hero.health.hp = before;
  runUntil(game, () => hero.animation.clip === 'drown', {}, 30);
  runUntil(game, () => hero.state !== 'swim', {}, 100);
  expect(rescues.map(({ cause }) => cause)).toEqual(['rescue']);
  expect([hero.position.x, hero.position.z, hero.health.hp, hero.stamina]).toEqual([0, 0, after, 100]);
});

test('the edge of the sea turns her back', async () => {
  const { game, hero } = await afloat();
  const turns = listen(game, 'turnedBack');
  for (let i = 0; i < 1200; i++) {
    run(game, 1, { moveZ: 1 });
    expect(hero.position.z).toBeLessThan(94);
  }
  expect(hero.state).toBe('swim');
  expect(turns.length).toBeGreaterThan(1);
});

test('one who dies afloat wakes at the start', async () => {
  const { game, hero } = await afloat();
  game.run({ type: 'hit', id: hero.id, damage: 1e5 });
  expect(hero.state).toBe('dead');
  run(game, 200);
  expect([hero.state, hero.position.z]).toEqual(['idle', 0]);
});

test('she climbs out up a cliff, and back down into the water', async () => {
  const { game, hero, surface } = await afloat();
  const viewYaw = -Math.PI / 2;
  runUntil(game, () => hero.position.y > surface + 1, { moveX: -1, viewYaw }, 600);
  expect(hero.state).toBe('climb');
  runUntil(game, () => hero.state === 'swim', { moveX: 1, viewYaw }, 200);
});
