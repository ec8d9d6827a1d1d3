import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SLOTS } from '../../../src/content/items/item.ts';
import { createRandom } from '../../../src/core/random.ts';
import { pay, shortfall } from '../../../src/sim/items/bag.ts';
import { dropReward } from '../../../src/sim/items/drops.ts';
import { entriesOf, ORDERS, sortEntries } from '../../../src/sim/items/listing.ts';
import { rollChest, rollMonster } from '../../../src/sim/items/loot.ts';
import { previewStats, refit } from '../../../src/sim/items/outfit.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { run, startArena } from '../../support/game.ts';
import { wealthOf, wear } from './support.ts';

const { game, hero } = await startArena();
const items = [...game.content.items.list.values()];

function startAfresh() {
  const { bag, coins, items: own } = progressSchema.parse({});
  Object.assign(game.state.progress, { bag, coins, items: own });
  game.state.items.drops.length = 0;
  refit(game.site);
}

const id = fc.constantFrom(
  'potion',
  'apple',
  'ember-curry',
  'copper',
  'iron-helm',
  'bulwark-helm',
  'tide-sabre',
  'wayfarer-sword',
  'oak-heart',
  'constructor',
);
const count = fc.integer({ min: 1, max: 4 });
const goods = fc.record({ coins: fc.nat(50), items: fc.dictionary(id, count, { maxKeys: 3, noNullPrototype: true }) });
const step = fc.oneof(
  fc.record({ type: fc.constant('give'), item: id, count }),
  fc.record({ type: fc.constant('grant'), reward: goods }),
  fc.record({ type: fc.constant('drop'), reward: goods }),
  fc.record({ type: fc.constant('pay'), cost: goods }),
  fc.record({ type: fc.constant('equip'), uid: fc.integer({ min: 0, max: 12 }) }),
  fc.record({ type: fc.constant('unequip'), slot: fc.constantFrom(...SLOTS) }),
  fc.record({ type: fc.constant('useItem'), item: id }),
  fc.record({ type: fc.constant('setQuickSlot'), slot: fc.nat(1), item: fc.option(id) }),
  fc.record({ type: fc.constant('wait'), ticks: fc.integer({ min: 1, max: 40 }) }),
);

/** Carries out a step, and returns what it should have gained and lost. */
function take(each) {
  if (each.type === 'wait') run(game, each.ticks);
  else if (each.type === 'drop') dropReward(game.site, each.reward, hero.position);
  else if (each.type === 'pay') pay(game.site, each.cost);
  else game.run(each);
  const { coins = 0, items: things = {} } = each.reward ?? each.cost ?? {};
  if (each.type === 'give') return [[each.item, each.count]];
  if (each.type === 'useItem') return [[each.item, -1]];
  return Object.entries({ ...things, coins }).map(([name, amount]) => [name, each.cost ? -amount : amount]);
}

test('no order of gifts, drops, payments, equips and uses creates or loses an item or a coin', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
      startAfresh();
      const ledger = new Map(Object.entries(wealthOf(game)));
      for (const each of steps) {
        hero.health.hp = 100;
        const before = JSON.stringify(game.state.progress);
        const lacking = each.cost && shortfall(game.state.progress, each.cost);
        const isAffordable = lacking && lacking.coins === 0 && Object.keys(lacking.items).length === 0;
        let changes = null;
        try {
          changes = take(each);
        } catch (error) {
          expect(error.name).toBe('Error');
          expect(JSON.stringify(game.state.progress)).toBe(before);
        }
        if (each.cost) expect(changes !== null).toBe(isAffordable);
        for (const [name, amount] of changes ?? []) ledger.set(name, (ledger.get(name) ?? 0) + amount);
      }
      const { progress } = game.state;
      expect(wealthOf(game)).toEqual(
        Object.fromEntries([...ledger].filter(([name, total]) => total !== 0 || name === 'coins')),
      );
      expect(progressSchema.parse(JSON.parse(JSON.stringify(progress)))).toEqual(progress);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('stats depend only on what is worn, match their preview, and come back exactly', () => {
  const pieces = fc.record({
    item: fc.constantFrom(...items.filter(({ gear }) => gear)),
    enhancement: fc.nat(10),
    temper: fc.nat(30),
  });
  fc.assert(
    fc.property(fc.nat(10_000), fc.array(pieces, { maxLength: 12 }), (experience, tried) => {
      startAfresh();
      game.run({ type: 'grant', reward: { experience } });
      const { progress } = game.state;
      const before = { ...hero.stats.values, hp: hero.health.hp };
      for (const { item, ...quality } of tried) {
        const preview = previewStats(game.content, progress, 'hero', { item: item.id, ...quality });
        Object.assign(wear(game, item.id), quality);
        refit(game.site);
        expect(hero.stats.values).toEqual(preview);
      }
      game.run({ type: 'equip', uid: 1 });
      for (const slot of Object.keys(progress.items.worn)) if (slot !== 'weapon') game.run({ type: 'unequip', slot });
      const { hp, ...stats } = before;
      expect(hero.stats.values).toEqual(stats);
      expect(hero.health.hp).toBeCloseTo(hp);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('every order lists the same entries, whatever order they came in', () => {
  startAfresh();
  for (const item of items) game.run({ type: 'give', item: item.id, count: 2 });
  const entries = entriesOf(game.content.items, game.state.progress);
  const keys = (list) => list.map(({ key }) => key);
  fc.assert(
    fc.property(
      fc.shuffledSubarray(entries, { minLength: entries.length }),
      fc.constantFrom(...ORDERS),
      (shuffled, order) => {
        expect(keys(sortEntries(shuffled, order))).toEqual(keys(sortEntries(entries, order)));
      },
    ),
    { seed: 3, numRuns: 12 },
  );
  expect(sortEntries(entries, 'newest')[0].item).toBe(items.at(-1));
  expect(sortEntries(entries, 'rarity')[0].item.rarity).toBe('legendary');
  expect(sortEntries(entries, 'level')[0].item.level).toBe(Math.max(...items.map(({ level }) => level)));
  expect([...new Set(sortEntries(entries, 'tag').map(({ item }) => item.tab))].slice(0, 5)).toEqual([
    'weapon',
    'armour',
    'charm',
    'food',
    'material',
  ]);
});

const ROLLS = 2000;

test.each([1, 8, 14])('every species drops at the rates of its table at level %i', (level) => {
  const random = createRandom(level, 'rates');
  for (const [kind, { loot }] of game.content.species) {
    const hauls = Array.from(
      { length: ROLLS },
      () => rollMonster(random, game.content.items.growth, loot, level, false).items,
    );
    for (const [item, { chance, fromLevel, count: range }] of Object.entries(loot.drops)) {
      const counts = hauls.map((haul) => haul[item]).filter(Boolean);
      const expected = level < fromLevel ? 0 : chance;
      const fourDeviations = 4 * Math.sqrt((expected * (1 - expected)) / ROLLS);
      expect(Math.abs(counts.length / ROLLS - expected), `${item} of ${kind}`).toBeLessThanOrEqual(fourDeviations);
      if (counts.length > 0) expect([Math.min(...counts), Math.max(...counts)]).toEqual(range);
    }
  }
});

test('elites, and chests with more coins, are worth more', () => {
  const { growth, chests, list } = game.content.items;
  const random = createRandom(1, 'worth');
  const worth = (roll) =>
    Array.from({ length: 300 }, roll).reduce(
      (sum, haul) =>
        sum + Object.entries(haul.items).reduce((each, [item, n]) => each + list.get(item).price * n, haul.coins),
      0,
    );
  const { loot, elite } = game.content.species.get('archer');
  expect(worth(() => rollMonster(random, growth, elite.loot, 5, true))).toBeGreaterThan(
    3 * worth(() => rollMonster(random, growth, loot, 5, false)),
  );
  const tiers = chests.tiers.map(({ fromCoins }) => worth(() => rollChest(random, chests, fromCoins, 'lake')));
  expect(tiers).toEqual(tiers.toSorted((a, b) => a - b));
});
