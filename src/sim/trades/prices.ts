import type { Item } from '../../content/items/item.ts';
import type { TradesContent } from '../../content/trades/index.ts';
import { addTo } from '../items/tally.ts';

/** Coins, and how many of each item. */
export interface Goods {
  coins: number;
  items: Readonly<Record<string, number>>;
}

export const NOTHING: Goods = { coins: 0, items: {} };

export function times({ coins, items }: Goods, count: number): Goods {
  return {
    coins: coins * count,
    items: Object.fromEntries(Object.entries(items).map(([id, each]) => [id, each * count])),
  };
}

/** What the shop gives for one. A thing that has a price at all fetches a coin at least. */
export function salePrice(rules: TradesContent, item: Item, enhancement = 0): number {
  if (item.price === 0) return 0;
  let worth = item.price;
  for (let level = 0; level < enhancement; level++) worth += enhancementCost(rules, item, level)?.coins ?? 0;
  return Math.max(Math.floor(worth * rules.shop.sellShare), 1);
}

/** What one of the rank above takes. */
export function synthesisCost({ synthesis }: TradesContent, item: Item, next: Item): Goods {
  return { coins: Math.ceil(next.price * synthesis.feeShare), items: { [item.id]: synthesis.takes } };
}

/** What it takes to raise a piece from a level, or `null` if it goes no higher. */
export function enhancementCost({ enhancement }: TradesContent, item: Item, from: number): Goods | null {
  const step = enhancement.steps.at(from);
  const slot = item.gear?.slot;
  if (!step || !slot) return null;
  const items = { ...step.items };
  for (const [id, count] of Object.entries(step[slot === 'weapon' || slot === 'charm' ? slot : 'armour']))
    addTo(items, id, count);
  return { coins: Math.round(step.coins * enhancement.rarityScale[item.rarity]), items };
}
