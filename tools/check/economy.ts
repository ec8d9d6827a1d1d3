import type { Item } from '../../src/content/items/item.ts';
import type { TradesContent } from '../../src/content/trades/index.ts';
import { type Goods, salePrice, synthesisCost } from '../../src/sim/trades/prices.ts';

/** One way to make an item. `place` is where the data gives it. */
export interface Making {
  place: string;
  item: string;
  makes: number;
  cost: Goods;
}

type Items = ReadonlyMap<string, Item>;

/** A ring of recipes that multiplies things loses worth at each round, and by this many has shown itself. */
const ROUNDS = 200;

export function makingsOf(rules: TradesContent, items: Items): Making[] {
  const recipes = (['cooking', 'forging'] as const).flatMap((book) =>
    [...rules[book]].map(([item, cost]) => ({ place: `${book}.${item}`, item, makes: cost.makes, cost })),
  );
  const syntheses = [...items.values()].flatMap((item) => {
    const next = item.next && items.get(item.next);
    return next ? [{ place: 'synthesis', item: next.id, makes: 1, cost: synthesisCost(rules, item, next) }] : [];
  });
  return [...recipes, ...syntheses];
}

/** All that can be had, starting from what is found and what is sold. */
export function obtainable(rules: TradesContent, items: Items, found: Iterable<string>): Set<string> {
  const had = new Set([...found, ...rules.shop.stock.keys()]);
  const makings = makingsOf(rules, items);
  for (let before = -1; before < had.size; ) {
    before = had.size;
    for (const { item, cost } of makings) if (Object.keys(cost.items).every((id) => had.has(id))) had.add(item);
  }
  return had;
}

/**
 * The items that sell for more than the cheapest way to them costs. It supposes that anything could be bought at its
 * price, so a loop that needs one found thing to start it is caught too.
 */
export function profitable(rules: TradesContent, items: Items): { place: string; item: Item; coins: number }[] {
  const cheapest = new Map([...items].map(([id, { price }]) => [id, { place: 'shop', coins: price || Infinity }]));
  const coinsFor = (id: string): number => cheapest.get(id)?.coins ?? Infinity;
  const makings = makingsOf(rules, items);
  for (let round = 0, hasFallen = true; hasFallen && round < ROUNDS; round++) {
    hasFallen = false;
    for (const { place, item, makes, cost } of makings) {
      const coins =
        Object.entries(cost.items).reduce((sum, [id, count]) => sum + count * coinsFor(id), cost.coins) / makes;
      if (coins >= coinsFor(item)) continue;
      cheapest.set(item, { place, coins });
      hasFallen = true;
    }
  }
  return [...items.values()].flatMap((item) => {
    const way = cheapest.get(item.id);
    return way && way.coins < salePrice(rules, item) ? [{ ...way, item }] : [];
  });
}
