import { isWorn } from '../../../src/sim/items/bag.ts';
import type { Trade } from '../../../src/sim/trades/commands.ts';
import { type Books, itemOf, quote, STATION_OF } from '../../../src/sim/trades/quote.ts';
import type { Hands } from '../hands.ts';
import type { Playable } from '../player.ts';
import { trade } from '../quests/fetching.ts';
import { nextEnhancement } from '../trading.ts';
import { healingCarried, mightOf, wearBest } from './kit.ts';

/** She sets out with enough to heal her this many times over, of the first of these that she can buy. */
const PROVISIONS = { healing: 3, potions: ['strong-potion', 'potion'] };
/** A piece from the shop must make her this much mightier. */
const BARGAIN_SCALE = 1.04;

const booksOf = ({ content, state }: Playable): Books => ({ content, progress: state.progress });
const buying = (item: string): Trade => ({ type: 'buy', item, count: 1 });

/** Sells spare gear, buys potions and better gear, and spends the rest at the smithy. She never plays the hammer game. */
export function goShopping(hands: Hands): void {
  const { game } = hands;
  for (const plan of [nextSale, nextPotion, nextPiece, nextEnhancement]) {
    for (let deals = plan(booksOf(game), game); deals; deals = plan(booksOf(game), game)) {
      for (const deal of deals) trade(hands, STATION_OF[deal.type], deal);
      wearBest(game);
    }
  }
}

/** She keeps the rare things. */
function nextSale(books: Books): Trade[] | null {
  const { progress } = books;
  const spare = progress.items.gear.find(
    ({ uid, item }) => !isWorn(progress, uid) && ['common', 'uncommon'].includes(itemOf(books, item).rarity),
  );
  return spare ? [{ type: 'sellGear', gear: spare.uid }] : null;
}

function nextPotion(books: Books, game: Playable): Trade[] | null {
  const deal = PROVISIONS.potions.map(buying).find((each) => quote(books, each).hindrance === null);
  return deal && healingCarried(game) < PROVISIONS.healing ? [deal] : null;
}

function nextPiece(books: Books, game: Playable): Trade[] | null {
  const mightWith = (item: string): number => mightOf(game, { item, enhancement: 0, temper: 0 });
  const [best] = [...books.content.trades.shop.stock.keys()]
    .filter((item) => itemOf(books, item).gear && quote(books, buying(item)).hindrance === null)
    .sort((a, b) => mightWith(b) - mightWith(a));
  return best && mightWith(best) > mightOf(game) * BARGAIN_SCALE ? [buying(best)] : null;
}
