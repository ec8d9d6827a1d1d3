import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STATS } from '../../../src/content/stats.ts';
import { addModifiers, removeModifiers } from '../../../src/sim/combat/stats.ts';
import { Button } from '../../../src/sim/intent.ts';
import { addSpecies, listen, press, run, runUntil, spawn, startArena, structure } from '../../support/game.ts';

const modifier = (stat, operation, value) => ({ stat, operation, value });

describe('stats', () => {
  test('modifiers apply in the order added, within the limits, and announce changes', async () => {
    const { game, hero } = await startArena();
    const changes = listen(game, 'statChanged');
    addModifiers(game, hero, 'a', [modifier('damage', 'add', 10)]);
    addModifiers(game, hero, 'b', [modifier('damage', 'multiply', 2)]);
    addModifiers(game, hero, 'c', [modifier('damage', 'override', -5)], 10);
    run(game, 11);
    removeModifiers(game, hero, 'a');
    expect(changes.map(({ value }) => value)).toEqual([30, 60, 0, 60, 40]);
  });

  test('any modifiers come off exactly, in any order', async () => {
    const { game, hero } = await startArena();
    const before = { ...hero.stats.values };
    const any = fc.record({
      stat: fc.constantFrom(...STATS),
      operation: fc.constantFrom('add', 'multiply', 'override'),
      value: fc.double({ min: -100, max: 100, noNaN: true }),
    });
    const property = fc.property(fc.array(fc.tuple(any, fc.nat()), { maxLength: 12 }), (entries) => {
      for (const [index, [each]] of entries.entries()) addModifiers(game, hero, `${index}`, [each]);
      for (const stat of STATS) expect(hero.stats.values[stat]).toBeGreaterThanOrEqual(game.content.stats[stat].min);
      for (const index of [...entries.keys()].sort((a, b) => entries[a][1] - entries[b][1]))
        removeModifiers(game, hero, `${index}`);
      expect(hero.stats.values).toEqual(before);
    });
    fc.assert(property, { seed: 1 });
  });

  test('each shows in play', async () => {
    const { game, hero } = await startArena();
    const set = (stat, value) => addModifiers(game, hero, stat, [modifier(stat, 'override', value)]);
    addSpecies(game, 'armoured', 'dummy', { stats: { maxHp: 1000, defence: 100 } });
    spawn(game, 'armoured', 0, 1.5);
    const hits = listen(game, 'damaged');
    for (const [stat, value] of Object.entries({
      damage: 50,
      criticalRate: 1,
      criticalDamage: 3,
      attackSpeed: 2,
      moveSpeed: 0.5,
      hpRegeneration: 60,
      maxHp: 2000,
    }))
      set(stat, value);
    press(game, Button.attack);
    expect(runUntil(game, () => hero.state === 'idle')).toBe(14 + hero.rules.combo[0].strike.blow.hitStopTicks);
    expect(hits.map(({ amount, critical }) => [amount, critical])).toEqual([[75, true]]);
    run(game, 240 - game.state.tick);
    expect(hero.health.hp).toBeCloseTo(1240, 0);
    run(game, 60);
    run(game, 20, { moveZ: -1 });
    expect(hero.velocity.z).toBeCloseTo(-2.5);
  });
});

describe('a damageable', () => {
  test.each([
    [0, 'damaged'],
    [180, 'blocked'],
  ])(
    'hurt only from direction %d, and struck from the front, reports %s and takes the element',
    async (directionDegrees, type) => {
      const { game, hero } = await startArena();
      addSpecies(game, 'plated', 'dummy', { hurtArc: { widthDegrees: 120, directionDegrees } });
      const plated = spawn(game, 'plated', 0, 2);
      Object.assign(hero, { enchant: 'fire', enchantTicksLeft: 100 });
      const reports = [];
      game.events.onAny((event) => event.target === plated.id && reports.push(event.type));
      press(game, Button.attack);
      run(game, 30);
      expect(reports).toEqual([type]);
      expect(plated.elements.auras.fire).toBeGreaterThan(0.7);
    },
  );

  test('two can kill each other in one tick', async () => {
    const { game, hero } = await startArena();
    const cactus = spawn(game, 'cactus', 0, 1.5);
    game.run({ type: 'hit', id: cactus.id });
    const [punch] = cactus.rules.attacks[0].moves;
    runUntil(game, () => cactus.action.frame === punch.windUpTicks - hero.rules.combo[0].windUpTicks);
    hero.health.hp = 1;
    cactus.health.hp = 1;
    const deaths = listen(game, 'died');
    press(game, Button.attack);
    run(game, 20);
    expect(deaths.map(({ target }) => target)).toEqual([hero.id, cactus.id]);
    expect(deaths[0].tick).toBe(deaths[1].tick);
  });
});

describe('a projectile', () => {
  function throwAt(game, hero, metresPerSecond) {
    const { fire } = hero.rules.skills.moves;
    hero.rules.skills.moves.fire = {
      ...fire,
      strike: undefined,
      lungeMetres: 0,
      projectile: { ...fire.projectile, metresPerSecond, burstMetres: 0 },
    };
    run(game, 1, { element: 'fire' });
    press(game, Button.skill);
    run(game, 110);
  }

  test.each([12, 60, 600, 3000])(
    'at %d m/s hits the first body in its way, and pushes it along its path',
    async (speed) => {
      const { game, hero } = await startArena();
      addSpecies(game, 'post', 'cactus', { speeds: { patrol: 0, chase: 0 }, attacks: [] });
      const [second, first] = [spawn(game, 'post', 0, 9), spawn(game, 'post', 0, 6)];
      const hits = listen(game, 'damaged');
      throwAt(game, hero, speed);
      expect(hits.map(({ target, source }) => [target, source])).toEqual([[first.id, hero.id]]);
      expect(first.position.z).toBeGreaterThan(6.1);
      expect([second.position.z, game.state.projectiles]).toEqual([9, []]);
    },
  );

  test.each([12, 3000])('at %d m/s stops at a thin wall', async (speed) => {
    const { game, hero } = await startArena();
    const { x, z } = structure(game, 'thin-wall');
    game.run({ type: 'teleport', x: x + 4, z });
    hero.yaw = -Math.PI / 2;
    const ends = listen(game, 'projectileEnded');
    throwAt(game, hero, speed);
    expect(ends[0].position.x - x).toBeCloseTo(0.2, 1);
  });

  test("passes through its owner's allies", async () => {
    const { game, hero } = await startArena();
    addSpecies(game, 'turret', 'cactus', { speeds: { patrol: 0, chase: 0 } });
    spawn(game, 'dummy', 0, 4);
    game.run({ type: 'hit', id: spawn(game, 'turret', 0, 8).id });
    const hits = listen(game, 'damaged');
    runUntil(game, () => hits.length > 0);
    run(game, 20);
    expect(hits.map(({ target }) => target)).toEqual([hero.id]);
  });
});

test('spores leave grass on the hero and slow her for a while', async () => {
  const { game, hero } = await startArena();
  addSpecies(game, 'puffball', 'mushroom', { attacks: game.content.species.get('mushroom').attacks.slice(0, 1) });
  spawn(game, 'puffball', 0, 2);
  runUntil(game, () => hero.elements.auras.grass > 0);
  expect([hero.stats.values.moveSpeed, hero.state]).toEqual([0.75, 'idle']);
  run(game, 200, { moveZ: -1 });
  expect(hero.stats.values.moveSpeed).toBe(1);
});
