import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlaceGrid } from '../../../src/core/place-grid.ts';
import { toTicks } from '../../../src/core/time.ts';
import { flatDistance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { veiledRegions } from '../../../src/sim/world/exploring.ts';
import { use } from '../../support/fixtures.ts';
import { listen, press, run, runUntil, startArena, startGame } from '../../support/game.ts';

function fell(game) {
  const hero = heroOf(game.state);
  game.run({ type: 'hit', id: hero.id, damage: 1e6 });
  runUntil(game, () => hero.state === 'dead');
  return hero;
}

test('a waystone heals, and the fallen hero wakes beside it, also on a later visit', async () => {
  const { game, hero } = await startArena();
  const awakened = listen(game, 'waystoneAwakened');
  hero.health.hp = 1;
  const { position } = use(game, 'waystone');
  expect([awakened.length, hero.health.hp]).toEqual([1, hero.stats.values.maxHp]);
  game.run({ type: 'travel', level: 'arena' });
  expect(heroOf(game.state).position.z).toBe(0);
  const fallen = fell(game);
  runUntil(game, () => fallen.state !== 'dead');
  expect(flatDistance(fallen.position, position)).toBeLessThan(5);
});

test('an awakened waystone can be rested at, but not in battle', async () => {
  const { game, hero } = await startArena();
  const rested = listen(game, 'waystoneRested');
  use(game, 'waystone');
  press(game, Button.attack);
  run(game, 90);
  expect([hero.battleTicksLeft > 0, game.state.promptIndex]).toEqual([true, -1]);
  runUntil(game, () => hero.battleTicksLeft === 0);
  use(game, 'waystone');
  expect([rested.length, game.state.progress.waystones]).toEqual([1, ['arena/court-stone']]);
});

test('travel needs an awakened waystone and a hero at peace, and says which is lacking', async () => {
  const { game, hero } = await startArena();
  const warp = (waystone = 'court-stone') => game.run({ type: 'warp', waystone });
  expect(() => warp('court-chest')).toThrow('There is no waystone "court-chest". There are: court-stone');
  expect(warp).toThrow('has not been awakened');
  const { position } = use(game, 'waystone');
  game.run({ type: 'teleport', x: 0, z: 0 });
  press(game, Button.attack);
  expect(warp).toThrow('in battle');
  expect(hero.position.z).toBeGreaterThan(-2);
  runUntil(game, () => hero.battleTicksLeft === 0);
  warp();
  expect(flatDistance(hero.position, position)).toBeCloseTo(4, 0);
  fell(game);
  expect(warp).toThrow('until she wakes');
});

test('a viewpoint marks the chests and camps in its sight, once', async () => {
  const { game } = await startArena();
  const { id } = use(game, 'viewpoint').rules;
  const things = [...game.level.camps, ...game.level.objects.filter(({ kind }) => kind === 'chest')].map(
    (thing) => `arena/${thing.id}`,
  );
  expect(game.state.progress.found.toSorted()).toEqual(things.toSorted());
  game.run({ type: 'travel', level: 'arena' });
  use(game, 'viewpoint');
  expect([game.state.progress.viewpoints, game.state.progress.found.length]).toEqual([[`arena/${id}`], things.length]);
});

test('a herb goes into the bag, and grows back only while she is away', async () => {
  const { game } = await startArena();
  use(game, 'herb');
  game.run({ type: 'travel', level: 'arena' });
  const herb = use(game, 'herb');
  expect(game.state.progress.bag).toEqual({ sunpetal: 2 });
  game.state.progress.regrowing[0].ticksLeft = toTicks(3);
  run(game, toTicks(5));
  expect(herb.openedTick).not.toBeNull();
  game.run({ type: 'teleport', x: 0, z: 40 });
  run(game, toTicks(4));
  use(game, 'herb');
  use(game, 'ore');
  expect(game.state.progress.bag).toEqual({ sunpetal: 4, 'iron-ore': 1 });
  expect(progressSchema.parse(game.state.progress)).toEqual(game.state.progress);
});

test('each waystone of the island unveils its region, which is announced on entering', async () => {
  const game = await startGame({ level: 'island' });
  const entered = listen(game, 'regionEntered');
  const veiled = veiledRegions(game.level, game.state).map(({ id }) => id);
  expect(veiled.length).toBeGreaterThan(0);
  for (const { rules, position } of game.state.fixtures.filter(({ rules }) => rules.kind === 'waystone')) {
    game.run({ type: 'teleport', x: position.x, z: position.z - 2.5 });
    run(game, 31);
    press(game, Button.interact);
    expect(game.state.progress.waystones.at(-1)).toBe(`island/${rules.id}`);
  }
  expect(veiledRegions(game.level, game.state)).toEqual([]);
  expect(entered.map(({ id }) => id)).toEqual(expect.arrayContaining(veiled));
});

test('the grid finds exactly the places within a radius', () => {
  const metres = fc.double({ min: -300, max: 300, noNaN: true });
  const place = fc.record({ x: metres, z: metres });
  const finds = (places, centre, radius) => {
    const grid = new PlaceGrid(places, 16);
    const found = [...grid.found.subarray(0, grid.search(centre, radius))].sort((a, b) => a - b);
    expect(found).toEqual([...places.keys()].filter((index) => flatDistance(places[index], centre) <= radius));
  };
  fc.assert(fc.property(fc.array(place, { maxLength: 80 }), place, fc.integer({ min: 1, max: 200 }), finds), {
    seed: 1,
  });
});
