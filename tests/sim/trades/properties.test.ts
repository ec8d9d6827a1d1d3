import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import rules from '../../../assets/data/trades.json';
import type { Game } from '../../../src/sim/game.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { STATION_OF } from '../../../src/sim/trades/quote.ts';
import { run, startGame } from '../../support/game.ts';
import { holdings, visit } from './support.ts';

let game: Game;
let list: Game['content']['items']['list'];

beforeAll(async () => {
  game = await startGame();
  list = game.content.items.list;
});

/** Books kept from the data file by hand, with none of the game's own sums. */
class Ledger {
  sales = [];

  constructor(held) {
    this.held = held;
  }

  add(id, count) {
    this.held[id] = (this.held[id] ?? 0) + count;
    if (this.held[id] === 0 && id !== 'coins') delete this.held[id];
  }

  spend({ coins = 0, items = {} }, times = 1) {
    this.add('coins', -coins * times);
    for (const [id, count] of Object.entries(items)) this.add(id, -count * times);
  }

  stepCoins({ rarity }, level) {
    return Math.round(rules.enhancement.steps[level].coins * rules.enhancement.rarityScale[rarity]);
  }

  sell(item, count, enhancement) {
    let worth = item.price;
    for (let level = 0; level < enhancement; level++) worth += this.stepCoins(item, level);
    const coins = count * Math.max(1, Math.floor(worth * rules.shop.sellShare));
    this.add(item.id, -count);
    this.add('coins', coins);
    this.sales.unshift({ id: item.id, count, coins });
  }

  /** `piece` is the gear that the command names, as it was before. */
  enter({ type, item: id, count, index }, piece) {
    const item = list.get(id ?? piece?.item);
    if (type === 'buy') {
      this.spend({ coins: item.price }, count);
      this.add(id, count);
    } else if (type === 'sell') this.sell(item, count, 0);
    else if (type === 'sellGear') this.sell(item, 1, piece.enhancement);
    else if (type === 'buyBack') {
      const [sale] = this.sales.splice(index, 1);
      this.spend(sale);
      this.add(sale.id, sale.count);
    } else if (type === 'synthesise') {
      this.spend({ coins: Math.ceil(list.get(item.next).price * rules.synthesis.feeShare), items: { [id]: 3 } }, count);
      this.add(item.next, count);
    } else if (type === 'cook' || type === 'forge') {
      const recipe = rules[type === 'cook' ? 'cooking' : 'forging'][id];
      this.spend(recipe, count);
      this.add(id, count * (recipe.makes ?? 1));
    } else if (type === 'enhance') {
      const step = rules.enhancement.steps[piece.enhancement];
      this.spend({ coins: this.stepCoins(item, piece.enhancement), items: step.items });
      this.spend({ items: step[item.tab] });
    } else if (type === 'useItem') this.add(id, -1);
  }
}

/** `pick` chooses among the pieces that are in the bag when its turn comes. */
function orders() {
  const all = [...list.values()];
  const counted = (type, ids) =>
    fc.record({
      type: fc.constant(type),
      item: fc.constantFrom(...ids, 'golem-core'),
      count: fc.integer({ min: 1, max: 3 }),
    });
  const picked = (type) => fc.record({ type: fc.constant(type), pick: fc.nat(12) });
  const idsOf = (test) => all.filter(test).map(({ id }) => id);
  return fc.oneof(
    counted('buy', Object.keys(rules.shop.stock)),
    counted(
      'sell',
      idsOf(() => true),
    ),
    counted(
      'synthesise',
      idsOf(({ next }) => next),
    ),
    counted('cook', Object.keys(rules.cooking)),
    counted('forge', Object.keys(rules.forging)),
    picked('sellGear'),
    picked('enhance'),
    picked('equip'),
    fc.record({ type: fc.constant('buyBack'), index: fc.nat(3) }),
    fc.record({ type: fc.constant('unequip'), slot: fc.constantFrom('weapon', 'head', 'body', 'feet', 'charm') }),
    fc.record({ type: fc.constant('useItem'), item: fc.constantFrom(...idsOf(({ use }) => use)) }),
  );
}

function commandFor({ pick, ...order }) {
  const { gear } = game.state.progress.items;
  if (pick === undefined) return [order];
  const piece = { ...gear[pick % gear.length] };
  const fields = {
    equip: { uid: piece.uid },
    sellGear: { gear: piece.uid },
    enhance: { gear: piece.uid, hammer: false },
  };
  return [{ ...order, ...fields[order.type] }, piece];
}

function restock(coins, each) {
  const stacks = [...list.values()].filter(({ gear }) => !gear).map(({ id }) => [id, each]);
  Object.assign(game.state.progress, progressSchema.parse({ coins, bag: Object.fromEntries(stacks) }));
  for (const item of ['leather-cap', 'lucky-acorn']) game.run({ type: 'give', item, count: 4 });
  game.run({ type: 'hit', id: game.state.heroId, damage: 1 });
  run(game, 1);
}

test('no order of trades, equips and uses creates or loses an item or a coin, and a refusal changes nothing', () => {
  const done = new Set();
  const refused = new Set();
  const play = (coins, each, sequence) => {
    restock(coins, each);
    const ledger = new Ledger(holdings(game));
    for (const order of sequence) {
      const [command, piece] = commandFor(order);
      if (STATION_OF[command.type]) visit(game, STATION_OF[command.type]);
      const before = JSON.stringify(game.state.progress);
      try {
        game.run(command);
      } catch (error) {
        expect(error.constructor).toBe(Error);
        expect(JSON.stringify(game.state.progress)).toBe(before);
        refused.add(command.type);
        continue;
      }
      done.add(command.type);
      ledger.enter(command, piece);
      expect(holdings(game)).toEqual(ledger.held);
    }
    expect(progressSchema.parse(game.state.progress)).toEqual(game.state.progress);
  };
  const sequences = fc.array(orders(), { minLength: 25, maxLength: 50 });
  fc.assert(fc.property(fc.nat(4000), fc.integer({ min: 1, max: 7 }), sequences, play), { seed: 5, numRuns: 60 });
  expect([...done]).toEqual(expect.arrayContaining([...Object.keys(STATION_OF), 'equip', 'unequip', 'useItem']));
  expect([...refused]).toEqual(expect.arrayContaining(Object.keys(STATION_OF)));
});
