import { describe, expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { WADING_METRES } from '../../../src/content/solids.ts';
import { vec3 } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { bagCounts, pay } from '../../../src/sim/items/bag.ts';
import { dropReward, MAX_DROPS } from '../../../src/sim/items/drops.ts';
import { entriesOf } from '../../../src/sim/items/listing.ts';
import { goBare } from '../../../src/sim/items/outfit.ts';
import { MAX_GEAR } from '../../../src/sim/items/progress.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { awaitBlow } from '../../support/fighting.ts';
import { listen, press, run, runUntil, spawn, startArena, startGame } from '../../support/game.ts';
import { slay, wealthOf, wear } from './support.ts';

const give = (game, item, count = 1) => game.run({ type: 'give', item, count });
const reload = (game) => startGame({ progress: JSON.parse(JSON.stringify(game.state.progress)) });

describe('drops', () => {
  test('lie where a monster fell until she comes, and are hers after a reload or a change of level', async () => {
    const { game } = await startArena();
    const { drops } = game.state.items;
    slay(game, 'mushroom', 0, 12, { elite: true, level: 8 });
    const wealth = wealthOf(game);
    run(game, 240);
    expect(drops.length).toBeGreaterThan(2);
    expect(drops.every(({ phase }) => phase === 'lying')).toBe(true);
    expect(game.state.progress.coins).toBe(0);
    const reloaded = await reload(game);
    const { progress } = reloaded.state;
    expect(progress.items).toEqual(game.state.progress.items);
    run(reloaded, 30);
    expect({ ...bagCounts(progress), coins: progress.coins }).toEqual(wealth);

    const picked = listen(game, 'pickedUp');
    const count = drops.length;
    runUntil(game, () => drops.length === 0, { moveZ: 1 }, 300);
    expect([picked.length, wealthOf(game), game.state.progress.items.lying]).toEqual([
      count,
      wealth,
      { coins: 0, items: {} },
    ]);

    dropReward(game.site, { items: { 'wyrm-eye': 1 } }, vec3(0, 0, 0));
    game.run({ type: 'travel', level: 'arena' });
    run(game, 30);
    expect(bagCounts(game.state.progress)['wyrm-eye']).toBe(1);
  });

  test('never land in deep water from walkable ground, and come to her from anywhere', async () => {
    const { game } = await startArena();
    const { surface, level, state } = game;
    const edges = surface.regions.filter((region) => region.corners.some((_, side) => !region.beyond(side)));
    const heightOf = (region) => surface.heightOn(region, region.centroid.x, region.centroid.z);
    const lowest = edges.toSorted((a, b) => heightOf(a) - heightOf(b)).slice(0, MAX_DROPS - 1);
    for (const region of lowest) {
      const { x, z } = region.centroid;
      dropReward(game.site, { coins: 1 }, vec3(x, surface.heightOn(region, x, z), z));
      const { to } = state.items.drops.at(-1);
      expect(to.y).toBeGreaterThan(level.landscape.waterLevelMetres - WADING_METRES - 0.5);
      expect(to.y).toBeGreaterThan(heightAt(level.heightfield, to.x, to.z) - 0.1);
    }
    const { coins } = wealthOf(game);
    dropReward(game.site, { coins: 7 }, vec3(900, -400, 900));
    runUntil(game, () => state.items.drops.length === 0, {}, 3000);
    expect(state.progress.coins).toBe(coins + 7);
  });

  test('go straight to the bag while the ground is crowded', async () => {
    const { game } = await startArena();
    for (let i = 0; i < 100; i++) dropReward(game.site, { items: { copper: 1 } }, vec3(0, 0, 20));
    expect([game.state.items.drops.length, wealthOf(game).copper]).toEqual([MAX_DROPS, 100]);
  });

  test('come out of a chest, by its tier or from its own reward', async () => {
    const { game } = await startArena();
    const [first, second] = game.state.fixtures.filter(({ rules }) => rules.kind === 'chest');
    const open = ({ rules, position }) =>
      game.site.events.emit({ type: 'chestOpened', tick: 0, id: rules.id, coins: rules.coins, position });
    first.rules = { ...first.rules, reward: { items: { 'storm-fang': 1 } } };
    open(first);
    expect(game.state.progress.items.lying.items).toEqual({ 'storm-fang': 1 });
    open(second);
    expect(game.state.items.drops.length).toBeGreaterThan(1);
    expect(game.state.progress.items.experience).toBeGreaterThan(0);
  });
});

describe('the bag', () => {
  test('marks a kind as new once, pays with the plainest spare gear, and names what is short', async () => {
    const { game } = await startArena();
    const { progress } = game.state;
    const fresh = () => entriesOf(game.content.items, progress).filter(({ isNew }) => isNew);
    give(game, 'copper', 2);
    give(game, 'wayfarer-sword', 2);
    expect(fresh()).toHaveLength(3);
    game.run({ type: 'markSeen', keys: fresh().map(({ key }) => key) });
    give(game, 'copper');
    expect(fresh()).toEqual([]);
    progress.items.gear[1].enhancement = 4;
    expect(() => pay(game.site, { coins: 5, items: { copper: 1, 'wayfarer-sword': 3 } })).toThrow(
      'You need 1 more wayfarer sword and 5 more coins',
    );
    pay(game.site, { items: { 'wayfarer-sword': 1 } });
    expect(progress.items.gear.map(({ enhancement }) => enhancement)).toEqual([0, 4]);
    expect(() => give(game, 'potoin')).toThrow('There is no item "potoin". Did you mean "potion"?');
  });

  test('pays in coins for gear that no save could hold', async () => {
    const { game } = await startArena();
    give(game, 'leather-cap', MAX_GEAR - 1);
    give(game, 'iron-helm', 2);
    expect(wealthOf(game)).toEqual({
      'wayfarer-sword': 1,
      'leather-cap': MAX_GEAR - 1,
      coins: 2 * game.content.items.list.get('iron-helm').price,
    });
  });

  test('keeps what a later build lacks, and a save whose gear does not add up is refused', async () => {
    const items = {
      lastSerial: 2,
      gear: [{ uid: 2, item: 'moon-blade' }],
      worn: { weapon: 2 },
      meals: [{ item: 'moon-pie', ticksLeft: 600 }],
      lying: { items: { moonstone: 1 } },
    };
    const game = await startGame({ progress: { bag: { moondust: 3 }, items } });
    run(game, 2);
    expect(wealthOf(game)).toEqual({ 'moon-blade': 1, moondust: 3, moonstone: 1, coins: 0 });
    expect(entriesOf(game.content.items, game.state.progress)).toEqual([]);
    const fault = (change) => progressSchema.safeParse({ items: { ...items, ...change } }).error.issues[0].message;
    expect(fault({ worn: { head: 9 } })).toMatch(/no piece of gear with the uid 9/);
    expect(fault({ gear: [...items.gear, ...items.gear] })).toMatch(/same uid/);
    expect(fault({ lastSerial: 1 })).toMatch(/above "lastSerial"/);
  });
});

describe('food and potions', () => {
  test('are not wasted at full health, and share ten seconds of cooldown in battle alone', async () => {
    const { game, hero } = await startArena();
    const refused = listen(game, 'itemRefused');
    const { bag } = game.state.progress;
    give(game, 'potion', 5);
    give(game, 'apple', 5);
    press(game, Button.quick1);
    hero.health.hp = 100;
    press(game, Button.quick1);
    press(game, Button.quick2);
    expect(hero.health.hp).toBeCloseTo(100 + 470, -1);
    expect(bag).toEqual({ potion: 4, apple: 4 });

    hero.battleTicksLeft = 10_000;
    press(game, Button.quick2);
    run(game, 598);
    press(game, Button.quick1);
    expect(() => game.run({ type: 'useItem', item: 'potion' })).toThrow(/Too soon/);
    press(game, Button.quick1);
    expect([bag, refused.map(({ why }) => why)]).toEqual([{ potion: 3, apple: 3 }, ['needless', 'cooling']]);
  });

  test('feed the whole party across a reload, one dish at a time, and wear off exactly', async () => {
    const { game, hero } = await startArena();
    const before = { ...hero.stats.values };
    for (const item of ['grilled-fish', 'ember-curry', 'ironskin-draught']) {
      give(game, item, 2);
      game.run({ type: 'useItem', item });
    }
    expect(() => game.run({ type: 'useItem', item: 'ember-curry' })).toThrow(/wasted/);
    const { characters } = (await reload(game)).state;
    expect(characters[0].stats.values).toEqual({
      ...before,
      damage: before.damage * 1.22,
      defence: before.defence + 60,
    });
    expect(characters.every(({ stats }) => stats.values.defence > 60)).toBe(true);
    for (const meal of game.state.progress.items.meals) meal.ticksLeft = 100;
    run(game, 125);
    expect([hero.stats.values, game.state.progress.items.meals]).toEqual([before, []]);
  });
});

describe('levels', () => {
  test('heal and strengthen everyone, stop at 20, and keep an unplayed companion at its share', async () => {
    const { game, hero } = await startArena();
    game.run({ type: 'recruit', kind: 'ranger' });
    const ranger = game.state.characters.find(({ kind }) => kind === 'ranger');
    const share = ranger.stats.values.damage / hero.stats.values.damage;
    const levels = listen(game, 'levelledUp');
    hero.health.hp = 1;
    for (const experience of [149, 1, 1_000_000, 5]) game.run({ type: 'grant', reward: { experience } });
    wear(game, 'warden-blade');
    expect(levels.map(({ level }) => level)).toEqual([2, 3, 20]);
    expect([ranger.level, hero.health.hp]).toEqual([20, hero.stats.values.maxHp]);
    expect(ranger.stats.values.damage / hero.stats.values.damage).toBeCloseTo(share);
  });

  test('are left behind by a bare party, with its gear and its bag', async () => {
    const { game, hero } = await startArena();
    const before = { ...hero.stats.values };
    game.run({ type: 'grant', reward: { experience: 5000, items: { potion: 1 } } });
    wear(game, 'bulwark-plate');
    const wealth = wealthOf(game);
    goBare(game.site);
    slay(game, 'cactus', 0, 3);
    hero.health.hp = 1;
    expect(() => game.run({ type: 'useItem', item: 'potion' })).toThrow(/waits outside/);
    expect([hero.level, hero.stats.values, wealthOf(game), game.state.progress.items.experience]).toEqual([
      1,
      before,
      wealth,
      5000,
    ]);
  });
});

describe('gear', () => {
  const dressed = async (...items) => {
    const arena = await startArena();
    for (const item of items) wear(arena.game, item);
    return { ...arena, fired: listen(arena.game, 'perkFired') };
  };

  test('the whole set of the dancer repays a perfect blink', async () => {
    const { game, hero, fired } = await dressed('dancer-hood', 'dancer-cloak', 'dancer-shoes');
    awaitBlow(game, spawn(game, 'mushroom', 0, 1.6), 4);
    press(game, Button.blink);
    runUntil(game, () => fired.length > 0, {}, 20);
    expect([hero.blinkCharges.count, hero.stats.values.criticalRate]).toEqual([2, 1]);
  });

  test('the whole set of the bulwark answers a parry', async () => {
    const { game, hero, fired } = await dressed('bulwark-helm', 'bulwark-plate', 'bulwark-boots');
    const { health, stats, action } = spawn(game, 'mushroom', 0, 1.6);
    awaitBlow(game, { action }, 4);
    hero.health.hp = 100;
    press(game, Button.guard);
    run(game, 40, { held: Button.guard });
    expect(fired.map(({ name }) => name)).toEqual(['riposte']);
    expect(hero.health.hp).toBeGreaterThan(170);
    expect(health.hp).toBeLessThan(stats.values.maxHp - 40);
  });

  test('the whole set of the sage turns reactions into skills, and two pieces do not', async () => {
    const { game, hero } = await dressed('sage-circlet', 'sage-robe', 'sage-sandals');
    const { id } = spawn(game, 'dummy', 0, 3);
    const cooledByReaction = () => {
      hero.skillCooldowns.wind.ticksLeft = 300;
      for (const element of ['fire', 'water']) game.run({ type: 'hit', id, element });
      run(game, 1);
      const cooled = 299 - hero.skillCooldowns.wind.ticksLeft;
      run(game, 60);
      return cooled;
    };
    expect(cooledByReaction()).toBe(60);
    game.run({ type: 'unequip', slot: 'feet' });
    expect(cooledByReaction()).toBe(0);
  });

  test.each([
    ['ember-cleaver', 'fire'],
    ['storm-fang', 'lightning'],
  ])('%s strikes with %s in the course of the combo', async (item, element) => {
    const { game } = await dressed(item);
    const hits = listen(game, 'damaged');
    spawn(game, 'dummy', 0, 2);
    runUntil(game, () => hits.some((hit) => hit.element === element), { pressed: Button.attack }, 900);
    expect(hits[0].element).toBe(null);
  });
});
