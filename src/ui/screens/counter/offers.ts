import { type Item, RARITIES } from '../../../content/items/item.ts';
import type { Recipe } from '../../../content/trades/index.ts';
import { entriesOf, sortEntries } from '../../../sim/items/listing.ts';
import type { Piece } from '../../../sim/items/outfit.ts';
import type { Trade } from '../../../sim/trades/commands.ts';
import { type Books, itemOf, quote } from '../../../sim/trades/quote.ts';

/** The tabs of the three screens. */
export type Page = Exclude<Trade['type'], 'sellGear'>;

export const isMaking = (page: Page): boolean => page === 'forge' || page === 'cook' || page === 'synthesise';

/** One tile of a page. */
export interface Offer {
  key: string;
  /** What is made, bought, sold or enhanced. */
  item: Item;
  /** Where that is one particular piece of gear. */
  piece?: Piece;
  worn?: boolean;
  /** For one, where it takes a count. */
  trade: Trade;
}

export const OFFERS: Record<Page, (books: Books) => Offer[]> = {
  enhance: ({ content, progress }) =>
    sortEntries(entriesOf(content.items, progress), 'tag')
      .flatMap(({ key, item, gear, worn }): Offer[] =>
        gear ? [{ key, item, piece: gear, worn, trade: { type: 'enhance', gear: gear.uid, hammer: true } }] : [],
      )
      .sort((a, b) => Number(b.worn) - Number(a.worn)),
  forge: (books) => recipes(books, 'forge', books.content.trades.forging),
  cook: (books) => recipes(books, 'cook', books.content.trades.cooking),
  synthesise: (books) =>
    [...books.content.items.list.values()].flatMap(({ id, next }): Offer[] =>
      next ? [{ key: id, item: itemOf(books, next), trade: { type: 'synthesise', item: id, count: 1 } }] : [],
    ),
  buy: (books) =>
    [...books.content.trades.shop.stock.keys()].map((id) => ({
      key: id,
      item: itemOf(books, id),
      trade: { type: 'buy', item: id, count: 1 },
    })),
  sell: wares,
  buyBack: ({ content, progress }) =>
    progress.trades.sold.flatMap((sale, index): Offer[] => {
      const item = content.items.list.get(sale.item);
      return item ? [{ key: String(index), item, piece: item.gear && sale, trade: { type: 'buyBack', index } }] : [];
    }),
};

function recipes(books: Books, type: 'cook' | 'forge', all: ReadonlyMap<string, Recipe>): Offer[] {
  return [...all.keys()].map((id) => ({ key: id, item: itemOf(books, id), trade: { type, item: id, count: 1 } }));
}

/** Plain pieces of a kind share a tile, as a stack does. The humblest things come first. */
function wares({ content, progress }: Books): Offer[] {
  const offers = new Map<string, Offer>();
  for (const { key, item, gear, worn } of sortEntries(entriesOf(content.items, progress), 'rarity').reverse()) {
    if (worn || item.price === 0) continue;
    if (gear && (gear.enhancement > 0 || gear.temper > 0))
      offers.set(key, { key, item, piece: gear, trade: { type: 'sellGear', gear: gear.uid } });
    else offers.set(item.id, { key: item.id, item, trade: { type: 'sell', item: item.id, count: 1 } });
  }
  return [...offers.values()];
}

/** The keys of the offers that can be taken up now. */
export function readyKeys(books: Books, offers: readonly Offer[]): Set<string> {
  return new Set(offers.filter(({ trade }) => !quote(books, trade).hindrance).map(({ key }) => key));
}

/** What the player would be sorry to sell by a slip. */
export function isPrecious({ item, trade }: Offer): boolean {
  const isRare = RARITIES.indexOf(item.rarity) >= RARITIES.indexOf('rare');
  return trade.type === 'sellGear' || (trade.type === 'sell' && isRare);
}
