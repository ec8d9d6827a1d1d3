import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { villageSchema } from '../../../src/content/village/places.ts';
import { angleBetween } from '../../../src/core/maths.ts';
import { flatDistance, vec3, yawTowards } from '../../../src/core/vector.ts';
import { isResting } from '../../../src/sim/character/strategies/spline.ts';
import { Button, createIntent } from '../../../src/sim/intent.ts';
import { setOwnStrategy } from '../../../src/sim/party/control.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { personNamed } from '../../../src/sim/village/people.ts';
import { listen, press, run, runUntil, startGame } from '../../support/game.ts';

const game = await startGame({ progress: { party: { recruited: ['ranger'] } } });
const arena = game.level;

/** A street with a rest at each end, across the arena's empty middle. */
const STREET = {
  nodes: [
    { id: 'west', at: [-8, 10], yawDegrees: -90, pastime: 'gaze', restTicks: [60, 60] },
    { id: 'cross', at: [0, 10] },
    { id: 'east', at: [8, 10], yawDegrees: 90, pastime: 'browse', restTicks: [60, 60] },
    { id: 'north', at: [0, 16], pastime: 'work', restTicks: [60, 60] },
  ],
  curves: ['west', 'east', 'north'].map((from) => ({ from, to: 'cross' })),
};

/** Enters the arena anew with these people in it. */
function settle(...people) {
  game.provide({ ...arena, village: villageSchema.parse({ ...STREET, people }) });
  game.run({ type: 'travel', level: 'arena' });
  return game.state.village.people;
}
const hero = () => heroOf(game.state);
const stand = (x, z, yaw = 0) => game.run({ type: 'teleport', x, z, yaw });
/** The village alone, so that no quest takes its errands back. */
function live(ticks, after = () => {}) {
  for (let i = 0; i < ticks; i++) {
    game.site.navigator.startTick();
    game.site.village.update(createIntent());
    game.state.tick += 1;
    after();
  }
}

beforeEach(() => void settle());

test('a stroller rests at a node, facing its way and at its pastime, and goes on to the others', () => {
  const [baker] = settle({ kind: 'baker', haunts: ['west', 'cross', 'east', 'north'] });
  const seen = new Set();
  live(9000, () => {
    const { pastime, yaw, restTicksLeft } = baker.mind.stroll;
    if (baker.animation.clip === pastime && restTicksLeft < 5 && angleBetween(baker.yaw, yaw) < 0.05) seen.add(pastime);
  });
  expect([...seen].sort()).toEqual(['browse', 'gaze', 'work']);
});

test('strollers pass each other and the hero, wherever she stands in their street', () => {
  const place = fc.tuple(fc.double({ min: -5, max: 5, noNaN: true }), fc.double({ min: 9.4, max: 10.6, noNaN: true }));
  const property = fc.property(place, ([x, z]) => {
    const haunts = ['cross', 'north'];
    const people = settle(
      { kind: 'baker', haunts: ['west', 'east', ...haunts] },
      { kind: 'guard', haunts: ['east', 'west', ...haunts] },
    );
    stand(x, z);
    const rests = people.map(() => new Set());
    let closest = Infinity;
    live(5400, () => {
      const [a, b] = people.map(({ position }) => position);
      closest = Math.min(
        closest,
        flatDistance(a, b),
        flatDistance(a, hero().position),
        flatDistance(b, hero().position),
      );
      for (const [index, each] of people.entries()) if (isResting(each)) rests[index].add(each.mind.stroll.node);
    });
    expect(closest).toBeGreaterThan(0.5);
    for (const nodes of rests) expect(nodes.size).toBeGreaterThan(1);
  });
  fc.assert(property, { seed: 5, numRuns: 6 });
});

test('blows, monsters and the party pass a villager by, but the hero cannot walk through one', () => {
  const [elder] = settle({ kind: 'elder', at: [0, 1.5] });
  const damaged = listen(game, 'damaged');
  press(game, Button.attack);
  run(game, 60);
  run(game, 30, { moveZ: 1 });
  expect([damaged, game.state.characters.includes(elder)]).toEqual([[], false]);
  expect(flatDistance(hero().position, elder.position)).toBeGreaterThan(0.5);
  expect(() => game.run({ type: 'swap', id: elder.id })).toThrow('There is no actor');
  for (const strategy of ['spline', 'hammer', 'board'])
    expect(() => game.run({ type: 'strategy', id: hero().id, strategy })).toThrow('refused');
});

test('the prompt goes to whom she faces, names the deed, and holds while she wavers', () => {
  settle({ kind: 'elder', at: [-1.2, 1] }, { kind: 'smith', at: [1.2, 1] });
  const promptFacing = (yaw) => {
    stand(0, 0, yaw);
    run(game, 2);
    return `${game.state.village.prompt.label} ${game.state.village.prompt.name}`;
  };
  expect(promptFacing(-1)).toBe('prompt.talk villager.elder');
  for (const yaw of [0.1, -0.1, 0.2]) expect(promptFacing(yaw)).toBe('prompt.talk villager.elder');
  expect(promptFacing(1)).toBe('prompt.smithy villager.smith');
  stand(0, -6);
  run(game, 2);
  expect(game.state.village.prompt.kind).toBe('');
});

test('in a talk she stands, the two face each other, and a companion keeps out of the way', () => {
  const [elder] = settle({ kind: 'elder', at: [1.5, 0.5], yawDegrees: 60 });
  const spoken = listen(game, 'spokenTo');
  run(game, 2);
  press(game, Button.interact);
  expect([spoken.map(({ kind }) => kind), game.state.activity]).toEqual([['elder'], 'dialogue']);
  run(game, 180, { moveX: -1, pressed: Button.swap });
  expect([hero().kind, flatDistance(hero().position, vec3()) < 0.05]).toEqual(['hero', true]);
  expect(angleBetween(hero().yaw, yawTowards(hero().position, elder.position))).toBeLessThan(0.02);
  expect(angleBetween(elder.yaw, yawTowards(elder.position, hero().position))).toBeLessThan(0.02);
  expect(flatDistance(personNamed(game.state, 'ranger').position, hero().position)).toBeGreaterThan(3.4);
  expect(game.state.village.prompt.kind).toBe('');
});

test('the smith is heard at work, lends her anvil, and goes back to it', () => {
  const [smith] = settle({ kind: 'smith', at: [0, 9] });
  const blows = listen(game, 'villagerWorked');
  live(smith.manner.work.ticks);
  expect(blows.length).toBe(smith.manner.work.beats.length);
  setOwnStrategy(game.site, 'hammer');
  live(240);
  expect(flatDistance(smith.position, smith.home)).toBeGreaterThan(1.1);
  setOwnStrategy(game.site, 'playable');
  live(300);
  expect([flatDistance(smith.position, smith.home) < 0.15, smith.animation.clip]).toEqual([true, 'work']);
});

test('on errands a villager runs to a place, follows the hero, and goes home', () => {
  const [girl] = settle({ kind: 'girl', at: [5, 5] });
  live(5);
  game.state.quests.errands = [{ villager: 'girl', at: [-10, 5] }];
  live(30);
  expect(girl.position.x).toBeGreaterThan(0);
  live(300);
  expect(flatDistance(girl.position, vec3(-10, 0, 5))).toBeLessThan(0.6);
  game.state.quests.errands = [{ villager: 'girl', at: null }];
  stand(0, -12);
  live(400);
  expect(flatDistance(girl.position, hero().position)).toBeLessThan(2.6);
  game.state.quests.errands = [];
  live(900);
  expect([girl.errand, flatDistance(girl.position, vec3(5, 0, 5)) < 0.15]).toEqual(['none', true]);
});

test('a companion comes to rest no nearer the camera than the hero', () => {
  const ranger = personNamed(game.state, 'ranger');
  run(game, 150, { moveZ: 1 });
  runUntil(game, () => hero().state === 'idle' && ranger.state === 'idle');
  expect(ranger.position.z).toBeGreaterThan(hero().position.z - 0.3);
});

test('in Hearthside everyone who strolls gets about, and nobody stirs while the hero is far off', async () => {
  const island = await startGame({ level: 'island' });
  const { people } = island.state.village;
  const strollers = people.filter(({ mind }) => mind.stroll.haunts.length > 0);
  const step = () => island.site.village.update(createIntent());
  island.state.quests.errands = [];
  island.run({ type: 'teleport', x: 0, z: 140 });
  const before = JSON.stringify(strollers.map(({ position, mind }) => [position, mind]));
  for (let i = 0; i < 60; i++) step();
  expect(JSON.stringify(strollers.map(({ position, mind }) => [position, mind]))).toBe(before);

  island.run({ type: 'teleport', x: 0, z: 257 });
  const rests = strollers.map(() => new Set());
  let stalledTicks = 0;
  for (let i = 0; i < 18_000; i++) {
    step();
    for (const [index, each] of strollers.entries()) {
      if (isResting(each)) rests[index].add(each.mind.stroll.node);
      if (each.mind.stroll.way >= 0) stalledTicks = Math.max(stalledTicks, each.mind.stroll.stalledTicks);
    }
  }
  expect([people.length >= 12, strollers.length >= 5]).toEqual([true, true]);
  expect(rests.map(({ size }) => Math.min(size, 2))).toEqual(strollers.map(() => 2));
  expect(stalledTicks).toBeLessThan(180);
});
