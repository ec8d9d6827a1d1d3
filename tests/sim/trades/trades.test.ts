import { describe, expect, test } from 'vitest';
import { MAX_GEAR } from '../../../src/sim/items/progress.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { KEPT_SALES } from '../../../src/sim/trades/progress.ts';
import { mostOf, quote } from '../../../src/sim/trades/quote.ts';
import { listen } from '../../support/game.ts';
import { expectRefused, holdings, piecesOf, startAt, visit } from './support.ts';

const booksOf = ({ content, state }) => ({ content, progress: state.progress });

test('each trade is made only at its own station', async () => {
  const game = await startAt('shop', 5000, { 'slime-gel': 9, 'spore-cap': 2, 'rough-whetstone': 1 });
  expectRefused(game, { type: 'synthesise', item: 'slime-gel', count: 1 }, 'at the alchemy bench');
  expectRefused(game, { type: 'cook', item: 'mushroom-skewer', count: 1 }, 'at the alchemy bench');
  expectRefused(game, { type: 'enhance', gear: 1, hammer: false }, 'at the smithy');
  game.run({ type: 'teleport', x: 0, z: 0 });
  expectRefused(game, { type: 'buy', item: 'potion', count: 1 }, 'at the shop');
});

describe('the shop', () => {
  test('sells any count that can be paid for, and no part of one that cannot', async () => {
    const game = await startAt('shop', 130);
    const { price } = game.content.items.list.get('apple');
    const most = mostOf(booksOf(game), { type: 'buy', item: 'apple', count: 1 });
    const before = holdings(game);
    expect(most).toBe(Math.floor(130 / price));
    expectRefused(game, { type: 'buy', item: 'apple', count: most + 1 }, 'enough coins');
    game.run({ type: 'buy', item: 'apple', count: most });
    expect(holdings(game)).toEqual({ ...before, coins: 130 % price, apple: most });
  });

  test('refuses what it does not stock, what is for a later level, and counts that are no counts', async () => {
    const game = await startAt('shop', 99_999);
    expectRefused(game, { type: 'buy', item: 'wyrm-scale', count: 1 }, 'does not sell');
    expectRefused(game, { type: 'buy', item: 'grand-potion', count: 1 }, 'until you are stronger');
    expectRefused(game, { type: 'buy', item: 'constructor', count: 1 }, 'no item');
    for (const count of [0, -1, 1.5, 1e9]) expectRefused(game, { type: 'buy', item: 'apple', count }, 'count');
    expectRefused(game, { type: 'buyBack', index: 0 }, 'no longer has');
  });

  test('sells no more gear than can be carried', async () => {
    const game = await startAt('shop', 99_999);
    const { gear } = game.state.progress.items;
    while (gear.length < MAX_GEAR - 2) gear.push({ ...gear[0], uid: gear.length + 1 });
    expect(mostOf(booksOf(game), { type: 'buy', item: 'leather-cap', count: 1 })).toBe(2);
    expect(() => game.run({ type: 'buy', item: 'leather-cap', count: 3 })).toThrow('cannot carry');
  });

  test('gives back an enhanced piece as it was, for what it fetched', async () => {
    const game = await startAt('shop', 0, { 'leather-cap': 1 });
    const [cap] = piecesOf(game, 'leather-cap');
    const plainCoins = quote(booksOf(game), { type: 'sellGear', gear: cap.uid }).gain.coins;
    Object.assign(cap, { enhancement: 3, temper: 5 });
    expectRefused(game, { type: 'sell', item: 'leather-cap', count: 1 }, 'do not have');
    expectRefused(game, { type: 'sellGear', gear: 1 }, 'Take it off');
    game.run({ type: 'sellGear', gear: cap.uid });
    expect(game.state.progress.coins).toBeGreaterThan(plainCoins);
    game.run({ type: 'buyBack', index: 0 });
    expect(piecesOf(game, 'leather-cap')).toMatchObject([{ enhancement: 3, temper: 5 }]);
    expect(game.state.progress).toMatchObject({ coins: 0, trades: { sold: [] } });
  });

  test('keeps only the latest sales', async () => {
    const game = await startAt('shop', 0, { copper: 200 });
    for (let count = 1; count <= KEPT_SALES + 2; count++) game.run({ type: 'sell', item: 'copper', count });
    const counts = game.state.progress.trades.sold.map(({ count }) => count);
    expect([counts.length, counts[0], counts.at(-1)]).toEqual([KEPT_SALES, KEPT_SALES + 2, 3]);
  });
});

describe('the bench', () => {
  test('makes several of the next rank at once', async () => {
    const game = await startAt('bench', 100, { 'slime-gel': 8 });
    const heard = listen(game, 'synthesised');
    expectRefused(game, { type: 'synthesise', item: 'slime-gel', count: 3 }, 'do not have');
    game.run({ type: 'synthesise', item: 'slime-gel', count: 2 });
    expect(holdings(game)).toMatchObject({ 'slime-gel': 2, 'clear-gel': 2 });
    expect(heard).toMatchObject([{ item: 'clear-gel', count: 2 }]);
    expectRefused(game, { type: 'synthesise', item: 'royal-gel', count: 1 }, 'no rank above');
  });

  test('never uses up worn or enhanced gear', async () => {
    const game = await startAt('bench', 500, { 'leather-cap': 4 });
    const [worn, enhanced] = piecesOf(game, 'leather-cap');
    game.run({ type: 'equip', uid: worn.uid });
    enhanced.enhancement = 1;
    expectRefused(game, { type: 'synthesise', item: 'leather-cap', count: 1 }, 'do not have');
    game.run({ type: 'give', item: 'leather-cap', count: 1 });
    game.run({ type: 'synthesise', item: 'leather-cap', count: 1 });
    expect(piecesOf(game, 'leather-cap')).toEqual([worn, enhanced]);
    expect(piecesOf(game, 'iron-helm')).toHaveLength(1);
  });

  test('cooks by recipe, and leaves forging to the smith', async () => {
    const game = await startAt('bench', 500, { flour: 3, honey: 4, copper: 4, 'cactus-needle': 2 });
    game.run({ type: 'cook', item: 'honey-bread', count: 3 });
    expect(holdings(game)).toMatchObject({ 'honey-bread': 6, honey: 1 });
    expectRefused(game, { type: 'cook', item: 'iron-broadsword', count: 1 }, 'no recipe');
    visit(game, 'smithy');
    game.run({ type: 'forge', item: 'iron-broadsword', count: 1 });
    expect(piecesOf(game, 'iron-broadsword')).toHaveLength(1);
  });
});

test('a worn blade is enhanced level by level to the last, and hits harder at each', async () => {
  const game = await startAt('smithy', 99_999);
  const trade = { type: 'enhance', gear: 1, hammer: false };
  const { values } = heroOf(game.state).stats;
  for (const _ of game.content.trades.enhancement.steps) {
    expectRefused(game, trade, 'do not have');
    for (const [item, count] of Object.entries(quote(booksOf(game), trade).cost.items))
      game.run({ type: 'give', item, count });
    const before = values.damage;
    game.run(trade);
    expect(values.damage).toBeGreaterThan(before);
  }
  expectRefused(game, trade, 'no further');
});
