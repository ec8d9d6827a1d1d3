import { expect, test } from 'vitest';
import data from '../../assets/data/trades.json';

import { tradesSchema } from '../../src/content/trades/index.ts';
import { enhancementCost, salePrice } from '../../src/sim/trades/prices.ts';
import { makingsOf } from '../../tools/check/economy.ts';
import { checkTrades } from '../../tools/check/trades.ts';
import { shippedContent } from '../support/content.ts';

const content = await shippedContent();

function problemsAfter(edit) {
  const file = structuredClone(data);
  edit(file);
  return checkTrades({
    content: { ...content, trades: tradesSchema.parse(file) },
    levels: new Map(),
    isLegible: () => true,
  }).join('\n');
}

test.each([
  [
    'cooking.potion.items.windbel: There is no item "windbel"',
    (file) => Object.assign(file.cooking.potion.items, { windbel: 1 }),
  ],
  ['shop.stock.pie: There is no item', (file) => Object.assign(file.shop.stock, { pie: 1 })],
  [
    'enhancement.steps[1].charm.gum: There is no item',
    (file) => Object.assign(file.enhancement.steps[1].charm, { gum: 1 }),
  ],
  [
    'items.fivefold-blade: This is not dropped',
    (file) => Object.assign(file.forging['fivefold-blade'].items, { 'fivefold-blade': 1 }),
  ],
  [
    'cooking.honey-bread: "honey-bread" can be had for',
    (file) => Object.assign(file.cooking['honey-bread'], { makes: 9 }),
  ],
  [
    'cooking.apple: "apple" can be had for 0 coins',
    (file) => Object.assign(file.cooking, { apple: { makes: 11, items: { apple: 10 } } }),
  ],
  ['keepers.shop: There is no villager "grocer"', (file) => Object.assign(file.keepers, { shop: 'grocer' })],
  [
    'finishes[2].points: The strikes score 10 at most',
    (file) => Object.assign(file.hammer.finishes[2], { points: 11 }),
  ],
  ['finishes[2].refundShare', (file) => Object.assign(file.hammer.finishes[2], { refundShare: 0.8 })],
])('the check says %s', (words, edit) => {
  expect(problemsAfter(edit)).toContain(words);
});

test('no enhancement, even a masterwork, adds more to a sale than it cost', () => {
  const { trades, items } = content;
  const { refundShare } = trades.hammer.finishes.at(-1);
  for (const item of [...items.list.values()].filter(({ gear }) => gear))
    trades.enhancement.steps.forEach((_, level) => {
      const gained = salePrice(trades, item, level + 1) - salePrice(trades, item, level);
      expect(gained).toBeLessThan(enhancementCost(trades, item, level).coins * (1 - refundShare));
    });
});

test('every material has a use, and every dish and potion can be made or bought', () => {
  const { trades, items } = content;
  const makings = makingsOf(trades, items.list);
  const costs = [
    ...makings.map(({ cost }) => cost.items),
    ...trades.enhancement.steps.flatMap(({ coins: _, ...lists }) => Object.values(lists)),
  ];
  const used = new Set(costs.flatMap(Object.keys));
  const offered = new Set([...makings.map(({ item }) => item), ...trades.shop.stock.keys()]);
  const idle = [...items.list.values()].filter(
    ({ id, tab }) => (tab === 'material' && !used.has(id)) || (tab === 'food' && !offered.has(id)),
  );
  expect(idle.map(({ id }) => id)).toEqual([]);
});
