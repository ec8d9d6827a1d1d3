import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import {
  addSpecies,
  listen,
  press,
  run,
  runUntil,
  spawn,
  startArena,
  startGame,
  structure,
  teleport,
} from '../../support/game.ts';

const strike = (game, { id }, damage = 1) => game.run({ type: 'hit', id, damage });

async function safeArena(seed = 1) {
  const arena = await startArena(seed);
  arena.game.run({ type: 'invulnerable', on: true });
  return arena;
}

function statesDuring(game, monster, ticks) {
  const states = new Set();
  for (let i = 0; i < ticks; i++) {
    run(game, 1);
    states.add(monster.state);
  }
  return [...states].sort();
}

describe('at peace', () => {
  test('a mushroom alternates idle and patrol near its home', async () => {
    const { game } = await safeArena();
    const mushroom = spawn(game, 'mushroom', -20, -15);
    expect(statesDuring(game, mushroom, 1800)).toEqual(['idle', 'patrol']);
    expect(flatDistance(mushroom.position, mushroom.home)).toBeLessThan(5.5);
  });

  test('it notices a hero in view, but not through a wall', async () => {
    const { game } = await safeArena();
    addSpecies(game, 'sentry', 'mushroom', { patrolMetres: 0 });
    const { x, z } = structure(game, 'thick-wall');
    teleport(game, x + 2, z);
    const [hidden, seeing] = [spawn(game, 'sentry', x - 2, z), spawn(game, 'sentry', x + 12, z)];
    run(game, 30);
    expect([hidden.state, seeing.state]).toEqual(['idle', 'chase']);
  });

  test('a cactus stands until struck', async () => {
    const { game } = await safeArena();
    const cactus = spawn(game, 'cactus', 0, 2);
    expect(statesDuring(game, cactus, 600)).toEqual(['idle']);
    expect(cactus.position).toEqual(cactus.home);
    strike(game, cactus);
    expect(statesDuring(game, cactus, 300)).toEqual(['attack', 'chase']);
  });

  test('a dummy never moves or dies, and resists nothing', async () => {
    const { game } = await safeArena();
    const dummy = spawn(game, 'dummy', 0, 2);
    const hits = listen(game, 'damaged');
    strike(game, dummy, 1e9);
    run(game, 120, { pressed: Button.attack, held: Button.attack });
    expect(hits[0].amount).toBe(1e9);
    expect([dummy.state, dummy.position]).toEqual(['idle', dummy.home]);
  });
});

describe('in a fight', () => {
  test.each([
    ['mushroom', 2, ['attack1', 'attack2', 'attack3', 'spores']],
    ['cactus', 2, ['attack1', 'attack2']],
  ])('a %s uses its attacks, each telegraphed for 0.4 s', async (kind, z, clips) => {
    const { game } = await safeArena();
    strike(game, spawn(game, kind, 0, z));
    const started = listen(game, 'moveStarted');
    const active = listen(game, 'moveActive');
    run(game, 1500);
    expect([...new Set(started.map(({ move }) => move.clip))].sort()).toEqual(clips);
    for (const [index, { tick }] of active.entries()) expect(tick - started[index].tick).toBeGreaterThanOrEqual(24);
  });

  test('it runs round a wall to its target', async () => {
    const { game, hero } = await safeArena();
    const { x, z } = structure(game, 'thin-wall');
    teleport(game, x + 3, z);
    const mushroom = spawn(game, 'mushroom', x - 3, z);
    strike(game, mushroom);
    expect(runUntil(game, () => mushroom.state === 'attack')).toBeLessThan(330);
    expect(flatDistance(mushroom.position, hero.position)).toBeLessThan(3);
  });

  test('it climbs to a target on a deck', async () => {
    const { game } = await safeArena();
    const stairs = structure(game, 'stairs');
    teleport(game, 45, stairs.z - 4);
    const mushroom = spawn(game, 'mushroom', 32, stairs.z);
    strike(game, mushroom);
    expect(runUntil(game, () => mushroom.state === 'attack')).toBeLessThan(420);
    expect(mushroom.position.y).toBeCloseTo(3, 1);
  });

  test('thrown into the air under an arch, it stays under it', async () => {
    const { game } = await safeArena();
    const { x, z } = structure(game, 'gate');
    const ceiling = 0.5 + 20 * game.terrain.sweep({ x, y: 0.5, z }, { x, y: 20.5, z }, 0);
    const mushroom = spawn(game, 'mushroom', x, z);
    const { navigator } = game.world;
    navigator.place(mushroom, game.surface.locate(game.surface.createSpot(), { x, y: 0, z }, 2));
    Object.assign(mushroom, { grounded: false, velocity: { x: 0, y: 25, z: 0 } });
    let highest = 0;
    runUntil(game, () => {
      highest = Math.max(highest, mushroom.position.y);
      return mushroom.grounded;
    });
    expect(ceiling).toBeLessThan(10);
    expect(highest + mushroom.rules.heightMetres).toBeCloseTo(ceiling, 1);
  });

  test('one going home gets past another that stands in its way', async () => {
    const { game } = await safeArena();
    const { x, z } = structure(game, 'thin-wall');
    const walker = spawn(game, 'cactus', x + 3, z);
    const { navigator, brain } = game.world;
    navigator.place(walker, game.surface.locate(game.surface.createSpot(), { x: x - 3, y: 0, z }, 2));
    for (const corner of game.path(walker.position, walker.home).slice(1, -1))
      spawn(game, 'cactus', corner.x, corner.z);
    brain.change(walker, 'return');
    expect(runUntil(game, () => walker.state === 'idle')).toBeLessThan(600);
  });

  test('mashing does not lock it: broken poise holds for 2 s', async () => {
    const { game } = await safeArena();
    addSpecies(game, 'tough', 'mushroom', { stats: { maxHp: 1e5 } });
    spawn(game, 'tough', 0, 2);
    const breaks = listen(game, 'poiseBroken');
    const blows = listen(game, 'hitWhileInvulnerable');
    for (let i = 0; i < 200; i++) {
      press(game, Button.attack);
      run(game, 5);
    }
    expect(breaks.length).toBeGreaterThan(2);
    for (let i = 1; i < breaks.length; i++) expect(breaks[i].tick - breaks[i - 1].tick).toBeGreaterThan(120);
    expect(blows.length).toBeGreaterThan(2);
  });

  test('a pack spreads round its target and takes turns', async () => {
    const { game, hero } = await safeArena();
    const pack = Array.from({ length: 6 }, (_, i) => spawn(game, 'mushroom', i - 2.5, 9));
    const moves = listen(game, 'moveStarted');
    for (let i = 0; i < 1800; i++) {
      run(game, 1);
      expect(pack.filter(({ state }) => state === 'attack').length).toBeLessThanOrEqual(2);
    }
    expect(new Set(moves.map(({ actor }) => actor)).size).toBe(6);
    const bearings = pack
      .map(({ position }) => Math.atan2(position.x - hero.position.x, position.z - hero.position.z))
      .sort((a, b) => a - b);
    const gaps = bearings.map((bearing, i) => (bearings[i + 1] ?? bearings[0] + 2 * Math.PI) - bearing);
    expect(Math.max(...gaps)).toBeLessThan(Math.PI * 0.75);
  });

  test('past its leash it walks home and heals', async () => {
    const { game } = await safeArena();
    teleport(game, 0, -20);
    const mushroom = spawn(game, 'mushroom', 0, -25);
    strike(game, mushroom, 100);
    runUntil(game, () => mushroom.state === 'return', { moveZ: 0.8 });
    expect(flatDistance(mushroom.position, mushroom.home)).toBeGreaterThan(29);
    runUntil(game, () => mushroom.state === 'idle');
    expect(flatDistance(mushroom.position, mushroom.home)).toBeLessThan(0.7);
    expect([mushroom.health.hp, mushroom.engaged]).toEqual([220, false]);
  });

  test('a target out of reach is shot at or left alone, never farmed', async () => {
    const { game } = await safeArena();
    const { x, z } = structure(game, 'refuge');
    teleport(game, x - 1.5, z);
    const [mushroom, cactus] = [spawn(game, 'mushroom', x - 6, z), spawn(game, 'cactus', x - 8, z + 2)];
    const moves = listen(game, 'moveStarted');
    strike(game, cactus);
    for (let i = 0; i < 20; i++) {
      strike(game, mushroom, 40);
      run(game, 60);
    }
    expect(mushroom.health.hp).toBeGreaterThan(170);
    expect(new Set(moves.map(({ move }) => move.clip))).toEqual(new Set(['needles']));
  });

  test('the dead stay a moment, take no damage, and are removed', async () => {
    const { game } = await safeArena();
    const mushroom = spawn(game, 'mushroom', 0, 5);
    const { id } = mushroom;
    const hits = listen(game, 'damaged');
    strike(game, mushroom, 1000);
    strike(game, mushroom, 1000);
    expect([mushroom.state, hits.length]).toEqual(['dead', 1]);
    run(game, 101);
    expect(() => strike(game, { id })).toThrow(`no actor with the id ${id}`);
  });

  test('one from the pool is as new', async () => {
    const comparable = ({ id, bornTick, waitTicksLeft, ...rest }) => structuredClone(rest);
    const { game } = await safeArena();
    const first = spawn(game, 'mushroom', 0, 5);
    const fresh = comparable(first);
    for (const element of ['grass', 'fire', 'lightning']) {
      run(game, 1, { element });
      press(game, Button.skill);
      run(game, 60);
    }
    strike(game, first, 1000);
    run(game, 400);
    teleport(game, 0, 0);
    const second = spawn(game, 'mushroom', 0, 5);
    expect(second).toBe(first);
    expect(comparable(second)).toEqual(fresh);
  });
});

describe('camps', () => {
  async function byCamp() {
    const game = await startGame({ level: 'island' });
    game.run({ type: 'invulnerable', on: true });
    const index = game.level.camps.findIndex(({ members }) => members[0].species === 'mushroom');
    const { at, members } = game.level.camps[index];
    const standAt = (metres) => {
      const places = Array.from({ length: 24 }, (_, i) => [at[0] + Math.sin(i) * metres, at[1] + Math.cos(i) * metres]);
      const [x, z] = places.find(([x, z]) => game.surface.locate(game.surface.createSpot(), { x, y: Infinity, z }, 0));
      teleport(game, x, z);
      run(game, 16);
    };
    const size = members.reduce((sum, { count }) => sum + count, 0);
    return {
      game,
      size,
      standAt,
      living: () => game.state.monsters.filter((each) => each.campIndex === index && each.state !== 'dead'),
    };
  }

  test('wake within 60 m, never twice over, and sleep beyond 90 m', async () => {
    const { size, standAt, living } = await byCamp();
    const counts = [105, 65, 55, 80, 55, 105, 55].map((metres) => {
      standAt(metres);
      return living().length;
    });
    expect(counts).toEqual([0, 0, size, size, size, 0, size]);
  });

  test('a cleared one returns after three minutes away', async () => {
    const { game, size, standAt, living } = await byCamp();
    const cleared = listen(game, 'campCleared');
    standAt(40);
    for (const monster of living()) strike(game, monster, 1e5);
    expect(cleared).toHaveLength(1);
    const counts = [170, 181].map((seconds) => {
      standAt(105);
      run(game, seconds * 60);
      standAt(40);
      return living().length;
    });
    expect(counts).toEqual([0, size]);
  });
});
