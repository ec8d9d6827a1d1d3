import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { press } from '../../support/game.ts';
import { openGround } from '../monsters/ground.ts';

const blow = { damageScale: 1 };

/** A monster `metres` ahead of the hero, at the moment that its move turns active. */
async function facing(move, metres = 8, more = {}) {
  const ground = await openGround();
  ground.addTurret(move, more);
  const turret = ground.provoked('turret', 0, metres);
  ground.until(() => ground.events('moveActive').length > 0);
  const stepAside = (x, z = 0) => ground.game.run({ type: 'teleport', x, z });
  return { ...ground, turret, stepAside, hurt: () => ground.wounds(ground.hero).length };
}

describe('a strike', () => {
  test.each([
    [{ rangeMetres: 9, widthMetres: 2 }, 1.2, 1],
    [{ rangeMetres: 9, widthMetres: 2 }, 1.6, 0],
    [{ rangeMetres: 9, arcDegrees: 90, directionDegrees: 180 }, 0, 0],
  ])('%j, with its target %d m aside, lands %i times', async (shape, x, times) => {
    const { step, stepAside, hurt } = await facing({ releases: [{ atTicks: 5, strike: { ...shape, blow } }] });
    stepAside(x);
    step(30);
    expect(hurt()).toBe(times);
  });

  test('in each release hits afresh, at its own tick', async () => {
    const strike = { rangeMetres: 9, blow: { ...blow, hitStopTicks: 0 } };
    const releases = [40, 80].map((atTicks) => ({ atTicks, strike }));
    const { step, events, hero } = await facing({ activeTicks: 80, strike, releases });
    step(120);
    const [first, ...later] = events('damaged', hero.id).map(({ tick }) => tick);
    expect(later.map((tick) => tick - first)).toEqual([40, 80]);
  });

  test("carries its owner's element", async () => {
    const { hero } = await facing({ strike: { rangeMetres: 9, blow: { ...blow, element: 'own' } } });
    expect(hero.elements.auras.fire).toBeGreaterThan(0);
  });
});

describe('a projectile', () => {
  const lob = { look: 'glob', lob: { heightMetres: 4 }, lifeTicks: 50, radiusMetres: 0.3, burstMetres: 1.5, blow };

  test.each([
    [0, 1],
    [3, 0],
  ])('that is lobbed lands on its mark; %i m from there it hits %i times', async (x, times) => {
    const { game, step, stepAside, hurt, events } = await facing({ projectile: lob });
    stepAside(x);
    step(24);
    expect(game.state.projectiles[0].position.y).toBeGreaterThan(4);
    step(30);
    expect(flatDistance(events('projectileEnded')[0].position, { x: 0, z: 0 })).toBeLessThan(0.01);
    expect(hurt()).toBe(times);
  });

  test('leaves a zone where it ends', async () => {
    const leaves = { look: 'flames', radiusMetres: 2, lifeTicks: 99, pulseTicks: 30, blow };
    const { game, step } = await facing({ projectile: { ...lob, leaves } });
    step(55);
    expect(game.state.zones.map(({ position }) => Math.hypot(position.x, position.y, position.z) < 0.1)).toEqual([
      true,
    ]);
  });

  test.each([
    [0, 0],
    [90, 1],
  ])('that turns %i degrees a second hits one who steps aside %i times', async (homingDegreesPerSecond, times) => {
    const projectile = { look: 'orb', metresPerSecond: 8, lifeTicks: 150, radiusMetres: 0.3, blow };
    const { step, stepAside, hurt } = await facing({ projectile: { ...projectile, homingDegreesPerSecond } });
    stepAside(3);
    step(150);
    expect(hurt()).toBe(times);
  });
});

describe('a zone', () => {
  const marked = { look: 'blast', at: 'target', radiusMetres: 2, delayTicks: 40, lifeTicks: 10, blow };
  const ring = { look: 'shockwave', shape: 'ring', radiusMetres: 12, heightMetres: 0.5, lifeTicks: 60, blow };

  test('at the target is marked, and then strikes once through a raised shield', async () => {
    const { game, step, hurt } = await facing({ zone: marked });
    step(38, { held: Button.guard });
    expect([hurt(), game.state.zones[0].ageTicks]).toEqual([0, -1]);
    step(30, { held: Button.guard });
    expect([hurt(), game.state.zones]).toEqual([1, []]);
  });

  test('that is scattered falls one after another about the target', async () => {
    const { step, events } = await facing({ zone: { ...marked, count: 5, scatterMetres: 4, staggerTicks: 10 } });
    step(100);
    const struck = events('zoneStruck');
    expect(struck.map(({ tick }) => tick - struck[0].tick)).toEqual([0, 10, 20, 30, 40]);
    const metres = struck.map(({ position }) => Math.hypot(position.x, position.z));
    expect([new Set(metres).size, metres[0] < 0.01, Math.max(...metres) <= 4]).toEqual([5, true, true]);
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('that is a ring, jumped: %s, hits %i times', async (jumps, times) => {
    const { game, step, hurt } = await facing({ zone: ring });
    step(20);
    if (jumps) press(game, Button.jump);
    step(60);
    expect(hurt()).toBe(times);
  });

  test.each([
    [1, 1],
    [2, 0],
  ])('that is a lane hits one who is %i m aside %i times', async (x, times) => {
    const zone = { ...marked, at: 'ahead', shape: 'lane', radiusMetres: 1, lengthMetres: 10 };
    const { step, stepAside, hurt } = await facing({ zone });
    stepAside(x);
    step(60);
    expect(hurt()).toBe(times);
  });

  test('at its owner follows it, and another drifts', async () => {
    const zone = { look: 'storm', radiusMetres: 1, lifeTicks: 200, pulseTicks: 50, blow };
    const releases = [{ atTicks: 0, zone: { ...zone, metresPerSecond: 3 } }];
    const { game, step, turret } = await facing({ zone: { ...zone, at: 'owner' }, releases });
    turret.shove.x = 3;
    step(59);
    const [following, drifting] = game.state.zones;
    expect(following.position.x).toBeCloseTo(3, 1);
    expect(drifting.position.z).toBeCloseTo(5, 1);
  });

  test('on the ground is laid there by one that flies', async () => {
    const { game, turret } = await facing({ zone: marked }, 8, { hoverMetres: 8 });
    expect([turret.position.y, game.state.zones[0].position.y]).toEqual([expect.closeTo(8, 1), expect.closeTo(0, 1)]);
  });
});

test.each([
  [0, 1],
  [4, 0],
])('a leap comes down where it was aimed; %i m from there it hits %i times', async (x, times) => {
  const move = { leap: { heightMetres: 2, maxMetres: 9 }, strike: { rangeMetres: 1.5, blow } };
  const { step, stepAside, hurt, turret } = await facing(move);
  stepAside(x);
  step(10);
  expect([turret.position.y, hurt()]).toEqual([expect.closeTo(2, 1), 0]);
  step(20);
  expect([turret.position.z, turret.grounded, hurt()]).toEqual([expect.closeTo(0.85, 1), true, times]);
});

test('a boon heals and buffs the allies within its radius, and nobody else', async () => {
  const { addTurret, provoked, spawn, hit, hero, until, events } = await openGround();
  const buff = { name: 'might', modifiers: ['Damage_Multiply_2'], ticks: 100 };
  addTurret({ boon: { radiusMetres: 6, healShare: 0.25, buff } });
  const others = [spawn('dummy', 2, 4), spawn('dummy', 12, 4), hero];
  for (const each of others) hit(each, { damage: each.stats.values.maxHp / 2 });
  provoked('turret', 0, 4);
  until(() => events('released').length > 0);
  expect(events('healed').map(({ target, amount }) => [target, amount])).toEqual([[others[0].id, 25_000]]);
  expect(others.map(({ stats }) => stats.values.damage / stats.base.damage)).toEqual([2, 1, 1]);
});

describe('the world is touched', () => {
  function touchesIn({ game }) {
    const heard = [];
    game.world.touches.on('touched', (touch) => heard.push(structuredClone(touch)));
    return heard;
  }

  test('by a blow that hits nobody', async () => {
    const ground = await openGround();
    const touches = touchesIn(ground);
    ground.step(30, { pressed: Button.attack });
    expect(touches).toMatchObject([{ element: null, sourceId: ground.hero.id, direction: 0 }]);
    expect(touches[0].position.z).toBeGreaterThan(1);
  });

  test("by a reaction's blast", async () => {
    const ground = await openGround();
    const dummy = ground.spawn('dummy', 0, 12);
    for (const element of ['fire', 'lightning']) ground.hit(dummy, { element });
    const touches = touchesIn(ground);
    ground.step(3);
    expect(touches).toMatchObject([{ element: 'fire', gauge: 0, radiusMetres: 3, position: dummy.position }]);
  });
});

test('an enchanted blade that meets only cores is under the internal cooldown', async () => {
  const { game, hero, step, events } = await openGround({ safe: true });
  Object.assign(hero, { enchant: 'fire', enchantTicksLeft: 999 });
  const source = { id: hero.id, level: 1, mastery: 0, against: 'monsters' };
  const burgeons = [1, 2, 3, 4].map((id) => {
    const position = { ...hero.position, z: hero.position.z + 1.5 };
    game.state.elements.cores = [{ id: -id, position, bearerId: 0, source, burstTick: 1e6 }];
    step(24, { pressed: Button.attack });
    return events('reaction').length;
  });
  expect(burgeons).toEqual([1, 1, 1, 2]);
});
