import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { FRAMES, openGround } from '../monsters/ground.ts';

/** A monster that strikes the hero with each element in turn, a second apart. */
async function struckBy(elements, { level = 1, wish = {}, ticks = 200 } = {}) {
  const ground = await openGround();
  const releases = elements.map((element, rank) => ({
    atTicks: rank * 60,
    strike: { rangeMetres: 9, blow: { damageScale: 1, element, gauge: 2 } },
  }));
  ground.addTurret({ ...FRAMES, activeTicks: 200, releases });
  ground.provoked('turret', 0, 3, { level });
  ground.step(60 + ticks, wish);
  return { ...ground, reactions: ground.events('reaction', ground.hero.id).map(({ name }) => name) };
}

test.each([
  [['water', 'fire'], 'vaporize'],
  [['fire', 'lightning'], 'overloaded'],
  [['water', 'lightning'], 'electro-charged'],
  [['grass', 'fire'], 'burning'],
  [['water', 'grass'], 'bloom'],
  [['grass', 'lightning', 'lightning'], 'aggravate'],
  [['fire', 'wind'], 'swirl-fire'],
])('%j sets off %s on the hero, which hurts, but by under a fifth of her hit points', async (elements, name) => {
  const { reactions, wounds, hero } = await struckBy(elements, { level: 10, ticks: 600 });
  const all = wounds(hero);
  const added = all.reduce((sum, amount) => sum + amount) - all[0] * elements.length;
  expect(reactions).toContain(name);
  expect(added).toBeGreaterThan(5);
  expect(added).toBeLessThan(hero.stats.values.maxHp / 5);
});

test('a raised shield keeps the elements off her', async () => {
  const { hero, events } = await struckBy(['water', 'fire'], { wish: { held: Button.guard } });
  expect([events('blocked').length, hero.elements.active]).toEqual([2, false]);
});

test('shocks do not keep her flinching, though a blast throws her', async () => {
  const [shocked, blasted] = [await struckBy(['water', 'lightning']), await struckBy(['fire', 'lightning'])];
  expect([shocked, blasted].map(({ events, hero }) => events('staggered', hero.id).length)).toEqual([0, 1]);
});

test("a monster's blast spares its own side", async () => {
  const { wounds, game } = await struckBy(['fire', 'lightning']);
  expect(game.state.monsters.flatMap(wounds)).toEqual([]);
});
