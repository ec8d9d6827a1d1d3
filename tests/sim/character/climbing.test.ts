import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stagger } from '../../../src/sim/combat/impact.ts';
import { Button } from '../../../src/sim/intent.ts';
import { press, run, runUntil, startArena, startGame, structure } from '../../support/game.ts';

/** Looking along +z, as the view does when she faces the refuge's south wall. */
const UP = { moveZ: 1 };
const DOWN = { moveZ: -1 };
const LEFT = { moveX: 1 };

async function atRefuge() {
  const { game, hero } = await startArena();
  const refuge = structure(game, 'refuge');
  game.run({ type: 'teleport', x: refuge.x, z: refuge.z - 2.4 });
  return { game, hero, refuge };
}

async function onRefugeWall() {
  const started = await atRefuge();
  runUntil(started.game, () => started.hero.position.y > 0.6, UP);
  return started;
}

/** A few metres up the arena's highest cliff. */
async function onCliff() {
  const { game, hero } = await startArena();
  const wish = { moveZ: -1, viewYaw: Math.PI };
  game.run({ type: 'teleport', x: -20, z: -50 });
  runUntil(game, () => hero.state === 'climb' && hero.traversal.feat === 'none' && hero.position.y > 2, wish);
  return { game, hero, wish };
}

describe('taking hold', () => {
  test('takes 0.2 s of pushing', async () => {
    const { game, hero } = await atRefuge();
    const ticks = runUntil(game, () => hero.state === 'climb', UP);
    expect(ticks).toBeGreaterThanOrEqual(12);
    expect(ticks).toBeLessThan(18);
  });

  test.each([
    ['a post', 0.12, false],
    ['a trunk', 0.3, true],
  ])('of %s with a radius of %d m is %s', async (_, radius, climbs) => {
    const { game, hero } = await startArena();
    const { x, y, z } = hero.position;
    const solid = { shape: 'cylinder', base: [x, y - 1, z + 1], radius, height: 6 };
    game.site.terrain.addShutter(solid, { climbable: true, isWall: false }).setSolid(true);
    run(game, 60, UP);
    expect(hero.state === 'climb').toBe(climbs);
  });

  test('is at once at the top of a jump', async () => {
    const { game, hero } = await atRefuge();
    press(game, Button.jump);
    runUntil(game, () => hero.state === 'fall');
    expect(runUntil(game, () => hero.state === 'climb', UP)).toBeLessThan(3);
  });

  test.each([
    ['in battle', (game) => press(game, Button.attack), UP],
    ['where the level forbids it', (game) => Object.assign(game.level, { climbing: false }), UP],
    ['for a glancing push', () => {}, { moveX: 0.9, moveZ: 0.4 }],
  ])('never happens %s', async (_, prepare, wish) => {
    const { game, hero } = await atRefuge();
    prepare(game);
    for (let i = 0; i < 180; i++) {
      run(game, 1, wish);
      expect(hero.state).not.toBe('climb');
    }
  });

  test('the push that took hold climbs up, wherever the view looks', async () => {
    const { game, hero, refuge } = await atRefuge();
    runUntil(game, () => hero.grounded && hero.position.y > 2, { ...UP, viewYaw: 1.5 }, 200);
    expect(hero.position.x).toBeCloseTo(refuge.x, 1);
  });
});

describe('on a face', () => {
  test.each([
    ['up', UP, [0, 0.25]],
    ['down', DOWN, [0, -0.25]],
    ['left', LEFT, [0.25, 0]],
    ['right', { moveX: -1 }, [-0.25, 0]],
    ['nowhere', {}, [0, 0]],
  ])('she goes %s at 1.5 m/s, and only moving tires her', async (_, wish, [across, up]) => {
    const { game, hero } = await onRefugeWall();
    const { stamina } = hero;
    const { x, y } = hero.position;
    run(game, 10, wish);
    expect(hero.position.x - x).toBeCloseTo(across, 2);
    expect(hero.position.y - y).toBeCloseTo(up, 2);
    expect(stamina - hero.stamina).toBeCloseTo(across || up ? 3.2 / 6 : 0);
  });

  test('she goes right round a block by its outer corners', async () => {
    const { game, hero, refuge } = await onRefugeWall();
    const { y } = hero.position;
    runUntil(game, () => hero.position.z > refuge.z + 2.3, LEFT, 400);
    runUntil(game, () => hero.position.z < refuge.z - 2.3, LEFT, 500);
    expect(hero.state).toBe('climb');
    expect(hero.position.y).toBeCloseTo(y, 1);
  });

  test('she turns an inner corner', async () => {
    const { game, hero } = await startArena();
    const view = { viewYaw: -Math.PI / 2 };
    game.run({ type: 'teleport', x: -42.5, z: -17 });
    runUntil(game, () => hero.position.y > 0.3, { ...view, moveX: -1 });
    run(game, 140, { ...view, moveZ: -1 });
    expect(hero.state).toBe('climb');
    expect(hero.position.x).toBeGreaterThan(-41.5);
    expect(Math.cos(hero.yaw)).toBeCloseTo(-1, 1);
  });

  test('climbing down reaches the ground', async () => {
    const { game, hero } = await onRefugeWall();
    runUntil(game, () => hero.state !== 'climb', DOWN, 40);
    expect(hero.grounded).toBe(true);
    expect(hero.position.y).toBeCloseTo(0, 1);
  });

  test('a leap covers 2.2 m for 12 stamina', async () => {
    const { game, hero, refuge } = await onRefugeWall();
    runUntil(game, () => hero.position.x < refuge.x - 1.5, { moveX: -1 });
    const { stamina } = hero;
    const { x } = hero.position;
    press(game, Button.jump, LEFT);
    expect(hero.animation.clip).toBe('leap');
    run(game, 40);
    expect(hero.position.x - x).toBeCloseTo(2.2, 1);
    expect([hero.state, hero.animation.clip, stamina - hero.stamina]).toEqual(['climb', 'climb', 12]);
  });

  test('a jump with the stick down kicks off', async () => {
    const { game, hero } = await onRefugeWall();
    const { z } = hero.position;
    press(game, Button.jump, DOWN);
    runUntil(game, () => hero.grounded, DOWN);
    expect(hero.position.z).toBeLessThan(z - 2);
  });

  test('blink lets go, and spends no charge', async () => {
    const { game, hero } = await onRefugeWall();
    press(game, Button.blink);
    expect(hero.state).toBe('fall');
    run(game, 40);
    expect([hero.state, hero.blinkCharges.count]).toEqual(['idle', 2]);
  });

  test('with no stamina she falls, and cannot take hold until she has rested', async () => {
    const { game, hero, wish } = await onCliff();
    hero.stamina = 0.5;
    runUntil(game, () => hero.state === 'fall', wish, 20);
    runUntil(game, () => hero.grounded, wish);
    run(game, 30, wish);
    expect(hero.state).not.toBe('climb');
  });

  test.each([
    ['a blow', (game, hero) => stagger(game.world, hero, 0), 'hit'],
    ['a stun', (game, hero) => stagger(game.world, hero, 40), 'stunned'],
    ['death', (game, hero) => game.run({ type: 'hit', id: hero.id, damage: 1e5 }), 'dead'],
    ['a teleport', (game) => game.run({ type: 'teleport', x: 0, z: 0 }), 'idle'],
  ])('%s breaks into a leap', async (_, interrupt, state) => {
    const { game, hero, wish } = await onCliff();
    press(game, Button.jump, wish);
    run(game, 5);
    interrupt(game, hero);
    expect([hero.state, hero.traversal.feat]).toEqual([state, 'none']);
    run(game, 400);
    expect([hero.state, hero.grounded]).toEqual(['idle', true]);
  });
});

test.each([
  ['high-step', 'vault'],
  ['ramp-55', 'mantle'],
])('%s is topped with a %s', async (id, clip) => {
  const { game, hero } = await startArena();
  const { z, heightMetres } = structure(game, id);
  game.run({ type: 'teleport', x: 31, z });
  runUntil(game, () => hero.animation.clip === clip, { moveX: 1 }, 400);
  runUntil(game, () => hero.state !== 'climb', {}, 45);
  expect([hero.state, hero.stamina === 100]).toEqual(['idle', clip === 'vault']);
  expect(hero.position.y).toBeCloseTo(heightMetres, 1);
});

test('holding up tops nearly every cliff of the island, and never enters one', async () => {
  const game = await startGame({ level: 'island' });
  const [hero] = game.state.characters;
  const { terrain } = game;
  const { regions } = game.surface;
  game.run({ type: 'invulnerable', on: true });
  const ends = [];
  const places = fc.record({ region: fc.nat(regions.length - 1), degrees: fc.nat(359), leaps: fc.boolean() });
  for (const { region, degrees, leaps } of fc.sample(fc.noBias(places), { seed: 3, numRuns: 20_000 })) {
    const { x, z } = regions[region].centroid;
    const viewYaw = (degrees * Math.PI) / 180;
    const wish = { moveX: Math.sin(viewYaw), moveZ: Math.cos(viewYaw), viewYaw };
    const y = terrain.groundBelow(x, 1000, z) + 6;
    const facesCliff = terrain.sweep({ x, y, z }, { x: x + wish.moveX * 5, y, z: z + wish.moveZ * 5 }, 0) < 1;
    if (!facesCliff || ends.length === 40) continue;
    game.run({ type: 'teleport', x, z });
    const step = (pressed = 0) => {
      Object.assign(hero, { stamina: 100, battleTicksLeft: 0 });
      run(game, 1, { ...wish, pressed });
    };
    for (let i = 0; i < 120 && hero.state !== 'climb'; i++) step();
    if (hero.state !== 'climb') continue;
    for (let i = 0; i < 4000 && hero.state === 'climb'; i++) {
      step(leaps && i % 45 === 0 ? Button.jump : 0);
      const at = hero.position;
      expect(terrain.sweep({ ...at, y: at.y + 0.2 }, { ...at, y: at.y + 1.5 }, 0)).toBe(1);
    }
    // The last of a climb may be a short drop on to the top.
    const top = hero.position.y;
    run(game, 20);
    ends.push(hero.grounded && hero.position.y > top - 0.5);
  }
  expect(ends).toHaveLength(40);
  expect(ends.filter(Boolean).length).toBeGreaterThanOrEqual(38);
});
