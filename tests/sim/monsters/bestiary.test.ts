import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { flatDistance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { structure } from '../../support/game.ts';
import { openGround } from './ground.ts';

describe('a shieldbearer', () => {
  async function duel(yaw = Math.PI) {
    const ground = await openGround();
    const bearer = ground.spawn('shieldbearer', 0, 2);
    bearer.yaw = yaw;
    return { ...ground, bearer, swing: () => ground.step(16, { pressed: Button.attack }) };
  }

  test('blocks from the front, yet takes the element', async () => {
    const { bearer, hero, swing, events, wounds } = await duel();
    Object.assign(hero, { enchant: 'water', enchantTicksLeft: 99 });
    swing();
    expect([events('blocked', bearer.id).length, wounds(bearer)]).toEqual([1, []]);
    expect(bearer.elements.auras.water).toBeGreaterThan(0);
  });

  test('is hurt the more from behind, and needs a second to turn its shield', async () => {
    const { bearer, swing, events, until } = await duel(0);
    swing();
    expect(events('damaged', bearer.id)).toMatchObject([{ weakPoint: true, amount: expect.closeTo(30 / 1.1) }]);
    expect(until(() => Math.abs(bearer.yaw) > Math.PI * 0.6)).toBeGreaterThan(60);
  });

  test('that is parried drops its guard for a time', async () => {
    const { bearer, hit, step, until, swing, wounds, events } = await duel();
    hit(bearer);
    until(() => bearer.action.move && bearer.action.frame === bearer.action.move.windUpTicks - 4);
    step(12, { pressed: Button.guard, held: Button.guard });
    expect([bearer.state, bearer.shield]).toEqual(['stunned', 'lowered']);
    step(12);
    swing();
    expect(wounds(bearer)).toEqual([expect.closeTo(30 / 1.1)]);
    step(420);
    expect(events('shieldChanged').map(({ shield }) => shield)).toEqual(['lowered', 'raised']);
  });

  test('loses its shield to fire, and has a new one once it is home', async () => {
    const { game, bearer, hit, step, until, events, clips } = await duel();
    hit(bearer, { element: 'fire' });
    until(() => bearer.shield === 'gone');
    expect([bearer.state, events('shieldChanged').map(({ shield }) => shield)]).toEqual([
      'stunned',
      ['burning', 'gone'],
    ]);
    const before = clips(bearer).length;
    step(600);
    expect(new Set(clips(bearer).slice(before))).toEqual(new Set(['chop']));
    game.run({ type: 'teleport', x: 0, z: -29 });
    until(() => bearer.state === 'idle');
    expect(bearer.shield).toBe('raised');
  });
});

describe('an archer', () => {
  test('backs away to its distance, and kicks one who stays close', async () => {
    const { game, provoked, hero, step, clips, until } = await openGround({ safe: true });
    const archer = provoked('archer', 0, 3);
    step(500);
    expect(flatDistance(archer.position, hero.position)).toBeGreaterThan(9);
    until(() => {
      game.run({ type: 'teleport', x: archer.position.x, z: archer.position.z - 1.2 });
      return clips(archer).includes('kick');
    });
    expect(clips(archer)).toContain('shoot');
  });

  test.each([
    ['archer', 'fire'],
    ['water-archer', 'water'],
    ['grass-archer', 'grass'],
    ['lightning-archer', 'lightning'],
  ])('%s shoots %s at a hero out of reach', async (kind, element) => {
    const { game, provoked, hero, until, events } = await openGround();
    const { x, z } = structure(game, 'refuge');
    game.run({ type: 'teleport', x: x - 1.5, z });
    const archer = provoked(kind, x - 12, z);
    until(() => hero.elements.auras[element] > 0);
    expect([archer.canReach, events('damaged', hero.id)[0].element]).toEqual([false, element]);
  });

  test('is undone by a blow while it draws, and not by one at another time', async () => {
    const { provoked, hit, until, step, events } = await openGround({ safe: true });
    const archer = provoked('archer', 0, 10);
    hit(archer, { damage: 1 });
    expect(archer.state).toBe('chase');
    until(() => archer.action.stage === 'windUp');
    hit(archer, { damage: 1 });
    step(100);
    expect([archer.state, events('released')]).toEqual(['stunned', []]);
  });
});

describe('a shaman', () => {
  test('heals an ally, once one is wounded', async () => {
    const { provoked, hit, step, events } = await openGround({ safe: true });
    const [shaman, ally] = [provoked('shaman', 0, 8), provoked('mushroom', 1, 4)];
    step(400);
    expect(events('healed')).toEqual([]);
    hit(ally, { damage: 120 });
    step(300);
    expect(events('healed')).toMatchObject([{ target: ally.id, source: shaman.id, amount: 55 }]);
  });

  test.each([
    ['shaman', 'lightning'],
    ['fire-shaman', 'water'],
    ['grass-shaman', 'fire'],
    ['lightning-shaman', 'grass'],
  ])('%s is unhurt in its barrier, until %s breaks it', async (kind, key) => {
    const { provoked, hit, step, until, wounds } = await openGround({ safe: true });
    const shaman = provoked(kind, 0, 9);
    until(() => shaman.barrier.element);
    for (const element of ['physical', ...ELEMENTS.filter((each) => each !== key)]) {
      hit(shaman, { element, gauge: 4, damage: 50 });
      step(20);
    }
    expect([wounds(shaman), shaman.barrier.element]).toEqual([[], shaman.element]);
    hit(shaman, { element: key, damage: 10 });
    expect([shaman.barrier.element, shaman.state]).toEqual([null, 'stunned']);
    expect(wounds(shaman)[0]).toBeGreaterThanOrEqual(20);
  });

  test('is bare for a while when its barrier runs out', async () => {
    const { provoked, until } = await openGround({ safe: true });
    const shaman = provoked('shaman', 0, 9);
    until(() => shaman.barrier.element);
    until(() => !shaman.barrier.element);
    expect(until(() => shaman.barrier.element)).toBeGreaterThan(300);
  });
});

describe('levels and elites', () => {
  test('a level adds hit points and damage, and an elite is bigger and tougher again', async () => {
    const { spawn } = await openGround();
    const all = [{}, { level: 11 }, { level: 11, elite: true }].map((more) => spawn('mushroom', 0, 20, more));
    expect(all.map(({ health }) => Math.round(health.hp))).toEqual([220, 484, 1210]);
    expect(all.map(({ stats }) => Math.round(stats.values.damage))).toEqual([45, 81, 101]);
    expect(all.map(({ rules }) => rules.scale)).toEqual([1, 1, 1.3]);
  });

  test('an elite water slime splits into plain ones of its level', async () => {
    const { game, spawn, hit, step } = await openGround({ safe: true });
    hit(spawn('water-slime', 0, 9, { level: 4, elite: true }), { damage: 1e5 });
    step(120);
    const young = game.state.monsters.filter(({ kind }) => kind === 'water-slime');
    expect(young.map(({ elite, level, state }) => [elite, level, state === 'dead'])).toEqual(
      Array(3).fill([false, 4, false]),
    );
  });

  test('an elite shieldbearer rages at half its hit points', async () => {
    const { spawn, hit, step } = await openGround({ safe: true });
    const bearer = spawn('shieldbearer', 0, 9, { elite: true });
    const speeds = [0.4, 0.2].map((share) => {
      hit(bearer, { damage: bearer.stats.values.maxHp * share });
      step(5);
      return bearer.stats.values.moveSpeed;
    });
    expect(speeds).toEqual([1, 1.4]);
  });

  test("an elite shaman's barrier takes two reactions", async () => {
    const { provoked, hit, until, step } = await openGround({ safe: true });
    const shaman = provoked('fire-shaman', 0, 9, { elite: true });
    until(() => shaman.barrier.element);
    const left = [1, 2].map(() => {
      hit(shaman, { element: 'water' });
      step(5);
      return shaman.barrier.element;
    });
    expect(left).toEqual(['fire', null]);
  });
});

test('every species hurts a hero who stands still, never with less than 0.4 s of warning', async () => {
  const { game, provoked, hero, hit, step, until, events } = await openGround();
  const fighters = [...game.content.species].filter(([, { elite }]) => elite).map(([kind]) => kind);
  expect(fighters.length).toBeGreaterThan(15);
  for (const kind of fighters) {
    for (const elite of [false, true]) {
      game.run({ type: 'teleport', x: 0, z: 0 });
      hero.health.hp = hero.stats.values.maxHp;
      const { id, barrier } = provoked(kind, 0, 4, { elite });
      const blows = game.events.on('damaged', ({ source, tick }) => source === id && landed.push(tick));
      const landed = [];
      until(() => landed.length > 0, {}, 900);
      expect(landed[0] - events('moveStarted', id)[0].tick, kind).toBeGreaterThanOrEqual(24);
      blows();
      barrier.element = null;
      for (const monster of game.state.monsters) if (monster.campIndex < 0) hit(monster, { damage: 1e6 });
      step(1);
    }
  }
});

describe('a monster that is killed', () => {
  test('leaves no spores to hurt the hero', async () => {
    const { game, hero, provoked, hit, until, step, wounds } = await openGround();
    const mushroom = provoked('mushroom', 0, 1.5);
    until(() => game.state.zones.some(({ ageTicks }) => ageTicks > 0));
    hit(mushroom, { damage: 9999 });
    step(1);
    const before = wounds(hero).length;
    step(20);
    expect([game.state.zones, wounds(hero).length]).toEqual([[], before]);
  });

  test('by a light blow is thrown clear of the hero', async () => {
    const { hero, spawn, until, step } = await openGround({ safe: true });
    const mushroom = spawn('mushroom', 0, 1.5);
    mushroom.health.hp = 1;
    until(() => mushroom.state === 'dead', { pressed: Button.attack });
    step(40);
    expect(flatDistance(hero.position, mushroom.position)).toBeGreaterThan(2.5);
  });
});
