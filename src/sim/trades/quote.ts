import type { Content } from '../../content/content.ts';
import type { Item } from '../../content/items/item.ts';
import type { Recipe, Station } from '../../content/trades/index.ts';
import { countOf, gearByUid, isWorn, itemNamed } from '../items/bag.ts';
import { levelOf } from '../items/levels.ts';
import { type Gear, MAX_GEAR } from '../items/progress.ts';
import type { Progress } from '../progress.ts';
import { MAX_TRADE_COUNT, type Trade } from './commands.ts';
import { enhancementCost, type Goods, NOTHING, salePrice, synthesisCost, times } from './prices.ts';

/** Why a trade that makes sense cannot be made now. */
export type Hindrance = 'level' | 'worn' | 'finest' | 'items' | 'coins' | 'full';

/** All that a trade would take and give. The screens show it, and the command carries it out. */
export interface Quote {
  cost: Goods;
  gain: Goods;
  hindrance: Hindrance | null;
}

/** The content and the progress: all that a quote depends on. */
export interface Books {
  content: Pick<Content, 'items' | 'trades'>;
  progress: Progress;
}

export const STATION_OF: Record<Trade['type'], Station> = {
  buy: 'shop',
  sell: 'shop',
  sellGear: 'shop',
  buyBack: 'shop',
  synthesise: 'bench',
  cook: 'bench',
  forge: 'smithy',
  enhance: 'smithy',
};

/** Throws for a trade that could never be made, such as one in an unknown item. */
export function quote(books: Books, trade: Trade): Quote {
  const { cost = NOTHING, gain = NOTHING, hindrance } = termsOf(books, trade);
  return { cost, gain, hindrance: hindrance ?? lackOf(books, cost, gain) };
}

/** How many times over a trade for one could be made, or 0. */
export function mostOf(books: Books, trade: Extract<Trade, { count: number }>): number {
  const { cost, gain, hindrance } = quote(books, { ...trade, count: 1 });
  if (hindrance) return 0;
  const pieces = piecesIn(books, gain);
  const limits = [
    cost.coins > 0 ? books.progress.coins / cost.coins : Infinity,
    ...Object.entries(cost.items).map(([id, count]) => tradable(books, id) / count),
    pieces > 0 ? roomForPieces(books) / pieces : Infinity,
  ];
  return Math.floor(Math.min(MAX_TRADE_COUNT, ...limits));
}

/** Neither enhanced nor worn: only such a piece is ever taken without being named. */
function isPlain(progress: Progress, gear: Gear): boolean {
  return gear.enhancement === 0 && gear.temper === 0 && !isWorn(progress, gear.uid);
}

/** How many of an item a trade may take. */
export function tradable(books: Books, id: string): number {
  const { progress } = books;
  if (!itemOf(books, id).gear) return countOf(progress, id);
  return progress.items.gear.filter((gear) => gear.item === id && isPlain(progress, gear)).length;
}

export function itemOf({ content }: Books, id: string): Item {
  return itemNamed(content.items, id);
}

function termsOf(books: Books, trade: Trade): Partial<Quote> {
  const { progress, content } = books;
  switch (trade.type) {
    case 'buy':
      return purchase(books, itemOf(books, trade.item), trade.count);
    case 'sell':
      return {
        cost: { coins: 0, items: { [trade.item]: trade.count } },
        gain: times(proceeds(books, itemOf(books, trade.item), 0), trade.count),
      };
    case 'sellGear': {
      const { item, enhancement, uid } = gearByUid(progress, trade.gear);
      return {
        gain: proceeds(books, itemOf(books, item), enhancement),
        hindrance: isWorn(progress, uid) ? 'worn' : null,
      };
    }
    case 'buyBack': {
      const { item, count, coins } = progress.trades.sold.at(trade.index) ?? refuse('The shop no longer has that');
      return {
        cost: { coins, items: {} },
        gain: { coins: 0, items: { [itemOf(books, item).id]: count } },
        hindrance: null,
      };
    }
    case 'synthesise':
      return synthesis(books, itemOf(books, trade.item), trade.count);
    case 'cook':
      return following(content.trades.cooking.get(trade.item), trade);
    case 'forge':
      return following(content.trades.forging.get(trade.item), trade);
    case 'enhance': {
      const { item, enhancement } = gearByUid(progress, trade.gear);
      const cost = enhancementCost(content.trades, itemOf(books, item), enhancement);
      return cost ? { cost } : { hindrance: 'finest' };
    }
  }
}

function purchase({ content, progress }: Books, { id, price }: Item, count: number): Quote {
  const fromLevel = content.trades.shop.stock.get(id) ?? refuse(`The shop does not sell "${id}"`);
  return {
    cost: { coins: price * count, items: {} },
    gain: { coins: 0, items: { [id]: count } },
    hindrance: levelOf(content.items, progress) < fromLevel ? 'level' : null,
  };
}

function proceeds({ content }: Books, item: Item, enhancement: number): Goods {
  if (item.price === 0) refuse(`The shop does not buy "${item.id}"`);
  return { coins: salePrice(content.trades, item, enhancement), items: {} };
}

function synthesis(books: Books, item: Item, count: number): Partial<Quote> {
  const next = itemOf(books, item.next ?? refuse(`There is no rank above "${item.id}"`));
  return {
    cost: times(synthesisCost(books.content.trades, item, next), count),
    gain: { coins: 0, items: { [next.id]: count } },
  };
}

function following(recipe: Recipe | undefined, { item, count }: { item: string; count: number }): Partial<Quote> {
  if (!recipe) refuse(`There is no recipe for "${item}" here`);
  return { cost: times(recipe, count), gain: { coins: 0, items: { [item]: recipe.makes * count } } };
}

function lackOf(books: Books, cost: Goods, gain: Goods): Hindrance | null {
  if (Object.entries(cost.items).some(([id, count]) => tradable(books, id) < count)) return 'items';
  if (books.progress.coins < cost.coins) return 'coins';
  return piecesIn(books, gain) > roomForPieces(books) ? 'full' : null;
}

function roomForPieces({ progress }: Books): number {
  return MAX_GEAR - progress.items.gear.length;
}

function piecesIn(books: Books, { items }: Goods): number {
  return Object.entries(items).reduce((sum, [id, count]) => sum + (itemOf(books, id).gear ? count : 0), 0);
}

function refuse(words: string): never {
  throw new Error(words);
}
