import type { Books } from '../../../sim/trades/quote.ts';
import type { Bonus } from '../../../sim/trades/state.ts';
import { nameOf, text, textOr } from '../../text.ts';

export function finishName(finish: string | null): string {
  return finish ? textOr(`hammer.finish.${finish}`, finish) : text('hammer.finish.none');
}

export function bonusWords({ finish, temper, coins }: Bonus): string {
  return text(!finish ? 'hammer.bonus.none' : temper > 0 ? 'hammer.bonus' : 'hammer.bonus.coins', { temper, coins });
}

export function batchName(name: string, count: number): string {
  return count > 1 ? text('trade.batch', { name, count }) : name;
}

/** How to come by an item that the map cannot lead to. */
export function sourceWords({ content: { items, trades } }: Books, id: string): string {
  const lower = [...items.list.values()].find(({ next }) => next === id);
  const way = trades.shop.stock.has(id) ? 'buy' : trades.cooking.has(id) ? 'cook' : lower ? 'synthesise' : 'none';
  return text(`trade.source.${way}`, { name: nameOf('item', id), from: lower ? nameOf('item', lower.id) : '' });
}
