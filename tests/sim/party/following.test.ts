import { expect, test } from 'vitest';
import { distance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { listen, press, run, runUntil, startArena } from '../../support/game.ts';
import { startParty, towards } from '../../support/party.ts';

const farthest = ({ hero, ranger, mage }) =>
  Math.max(...[ranger, mage].map(({ position }) => distance(position, hero.position)));

/** The states that the companions pass through from now on. */
function watch({ game, ranger, mage }) {
  const states = new Set();
  const { step } = game;
  game.step = (intent) => {
    step.call(game, intent);
    states.add(ranger.state).add(mage.state);
  };
  return states;
}

test('they keep up with a sprint on their own feet, and then stand still', async () => {
  const party = await startParty();
  const { game, ranger } = party;
  const jumps = listen(game, 'teleported');
  for (const way of [{ moveZ: 1 }, { moveX: -1 }, { moveZ: -1 }]) {
    run(game, 170, { ...way, held: Button.blink });
    expect(farthest(party)).toBeLessThan(8);
  }
  run(game, 120);
  const resting = { ...ranger.position };
  run(game, 120, { viewYaw: Math.PI });
  expect([jumps, ranger.position]).toEqual([[], resting]);
  expect(farthest(party)).toBeLessThan(4.5);
});

test('one who rests between the camera and her strolls aside', async () => {
  const { game, hero, ranger } = await startParty();
  run(game, 60);
  const { viewYaw } = towards(ranger.position, hero.position);
  run(game, 120, { viewYaw });
  const [x, z] = [ranger.position.x - hero.position.x, ranger.position.z - hero.position.z];
  expect(Math.abs(x * Math.cos(viewYaw) - z * Math.sin(viewYaw))).toBeGreaterThan(1.3);
  expect(ranger.state).toBe('idle');
});

test('at a jog they keep abreast of her, clear of the camera', async () => {
  const { game, hero, ranger, mage } = await startParty();
  run(game, 70, { moveZ: 1 });
  for (let tick = 0; tick < 150; tick++) {
    run(game, 1, { moveZ: 1 });
    for (const { position } of [ranger, mage]) expect(Math.abs(position.z - hero.position.z)).toBeLessThan(1.6);
  }
});

test('they never block or push the one being played', async () => {
  const { game, hero, ranger } = await startParty();
  const alone = await startArena();
  const way = towards(hero.position, ranger.position);
  game.run({ type: 'strategy', id: ranger.id, strategy: 'idle' });
  run(game, 90, way);
  run(alone.game, 90, way);
  expect(distance(hero.position, alone.hero.position)).toBeLessThan(1e-3);
});

test('they climb a cliff after her, and glide down from it', async () => {
  const party = await startParty();
  const { game, hero } = party;
  game.run({ type: 'teleport', x: 36, z: -40 });
  const states = watch(party);
  const up = towards(hero.position, { x: 50, z: -55 });
  runUntil(game, () => hero.state === 'climb', up);
  runUntil(game, () => hero.grounded && hero.position.y > 11, up);
  run(game, 240, { viewYaw: up.viewYaw });
  expect(farthest(party)).toBeLessThan(6);
  const down = towards(hero.position, { x: 0, z: 0 });
  runUntil(game, () => hero.traversal.mayGlide, { ...down, pressed: hero.grounded ? Button.jump : 0 });
  press(game, Button.jump, down);
  runUntil(game, () => hero.grounded, down);
  run(game, 180, { viewYaw: down.viewYaw });
  expect(farthest(party)).toBeLessThan(6);
  expect([...states]).toEqual(expect.arrayContaining(['climb', 'glide']));
  expect(party.ranger.health.hp).toBe(party.ranger.stats.values.maxHp);
});

test('they swim after her, and arrive with her after a teleport', async () => {
  const party = await startParty();
  const { game, hero } = party;
  game.run({ type: 'teleport', x: -10, z: 60 });
  expect(farthest(party)).toBeLessThan(4);
  const states = watch(party);
  const way = towards(hero.position, { x: -26, z: 72 });
  runUntil(game, () => hero.state === 'swim', way);
  run(game, 200, way);
  expect(states).toContain('swim');
  expect(farthest(party)).toBeLessThan(6);
});

test('one who is cut off catches up at once, but only out of view', async () => {
  const { game, hero, ranger } = await startParty();
  const jumps = listen(game, 'teleported');
  Object.assign(ranger.position, { x: 0, z: 28 });
  run(game, 30);
  expect(jumps).toEqual([]);
  run(game, 30, { viewYaw: Math.PI });
  expect(jumps.map(({ actor, cause }) => [actor, cause])).toEqual([[ranger.id, 'catchUp']]);
  expect(distance(ranger.position, hero.position)).toBeLessThan(8);
});
