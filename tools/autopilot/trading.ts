import { SLOTS } from '../../src/content/items/item.ts';
import { wornIn } from '../../src/sim/items/outfit.ts';
import type { Trade } from '../../src/sim/trades/commands.ts';
import { type Books, quote, tradable } from '../../src/sim/trades/quote.ts';

/**
 * The trades that raise a piece by a level, in order: buying or synthesising what is short, then the enhancement.
 * It is `null` if something cannot be had that way, or the coins do not reach.
 */
function errandsFor(books: Books, gear: number): Trade[] | null {
  const enhance = { type: 'enhance', gear, hammer: false } as const;
  const { cost, hindrance } = quote(books, enhance);
  if (hindrance === 'finest') return null;
  const errands: Trade[] = [];
  for (const [id, count] of Object.entries(cost.items)) {
    const short = count - tradable(books, id);
    const errand = short > 0 ? errandFor(books, id, short) : null;
    if (errand) errands.push(errand);
    else if (short > 0) return null;
  }
  errands.push(enhance);
  return coinsFor(books, errands) <= books.progress.coins ? errands : null;
}

/** The errands for the cheapest enhancement of anything worn, or `null`. */
export function nextEnhancement(books: Books): Trade[] | null {
  const plans = SLOTS.map((slot) => wornIn(books.progress, slot))
    .map((gear) => (gear ? errandsFor(books, gear.uid) : null))
    .filter((errands) => errands !== null);
  return plans.sort((a, b) => coinsFor(books, a) - coinsFor(books, b)).at(0) ?? null;
}

function errandFor(books: Books, id: string, count: number): Trade | undefined {
  const { items, trades } = books.content;
  const lower = [...items.list.values()].find(({ next }) => next === id);
  const ways: Trade[] = [];
  if (lower) ways.push({ type: 'synthesise', item: lower.id, count });
  if (trades.shop.stock.has(id)) ways.push({ type: 'buy', item: id, count });
  return ways.find((way) => quote(books, way).hindrance === null);
}

function coinsFor(books: Books, errands: readonly Trade[]): number {
  return errands.reduce((sum, errand) => sum + quote(books, errand).cost.coins, 0);
}
