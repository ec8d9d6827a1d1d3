import { STATIONS } from '../../src/content/trades/index.ts';
import { unknown } from '../../src/content/unknown.ts';
import { salePrice } from '../../src/sim/trades/prices.ts';
import { mostPoints } from '../../src/sim/trades/scoring.ts';
import { obtainable, profitable } from './economy.ts';
import { type Everything, within } from './everything.ts';
import { looted, unknownItem } from './items.ts';

const FILE = 'assets/data/trades.json';

type Content = Everything['content'];
/** An item's id, and the place in the file that names it. */
type Mention = [place: string, id: string];

export function checkTrades({ content, isLegible }: Everything): string[] {
  const strangers = [...results(content), ...ingredients(content)].flatMap(([place, id]) =>
    within(place, unknownItem(content, id)),
  );
  const isWhole = isLegible('assets/data/species', 'assets/data/items');
  const economy = isWhole ? [...unpriced(content), ...impossible(content), ...loops(content)] : [];
  return within(FILE, ...strangers, ...economy, ...keepers(content), ...finishes(content));
}

const mentions = (place: string, ids: Iterable<string>): Mention[] => [...ids].map((id) => [`${place}.${id}`, id]);

function results({ trades }: Content): Mention[] {
  return [
    ...mentions('shop.stock', trades.shop.stock.keys()),
    ...mentions('cooking', trades.cooking.keys()),
    ...mentions('forging', trades.forging.keys()),
  ];
}

function ingredients({ trades }: Content): Mention[] {
  return [
    ...(['cooking', 'forging'] as const).flatMap((book) =>
      [...trades[book]].flatMap(([id, { items }]) => mentions(`${book}.${id}.items`, Object.keys(items))),
    ),
    ...trades.enhancement.steps.flatMap((step, index) =>
      (['items', 'weapon', 'armour', 'charm'] as const).flatMap((field) =>
        mentions(`enhancement.steps[${index}].${field}`, Object.keys(step[field])),
      ),
    ),
  ];
}

function unpriced({ trades, items }: Content): string[] {
  return mentions('shop.stock', trades.shop.stock.keys())
    .filter(([, id]) => items.list.get(id)?.price === 0)
    .map(([place]) => `${place}: An item with no price cannot be on sale`);
}

/** Herbs and ore grow in levels, which may not all have been read, so they are taken to be found. */
function impossible(content: Content): string[] {
  const { trades, items } = content;
  const growing = [...items.list.values()].filter(({ tags }) => tags.includes('herb') || tags.includes('ore'));
  // An unknown item has been reported, and is no reason to doubt all that is made from it.
  const unknowns = ingredients(content).flatMap(([, id]) => (items.list.has(id) ? [] : id));
  const had = obtainable(trades, items.list, [...looted(content), ...unknowns, ...growing.map(({ id }) => id)]);
  return ingredients(content)
    .filter(([, id]) => !had.has(id))
    .map(([place]) => `${place}: This is not dropped, found, sold, or made from anything that is`);
}

function loops({ trades, items }: Content): string[] {
  return profitable(trades, items.list).map(
    ({ place, item, coins }) =>
      `${place}: "${item.id}" can be had for ${Math.floor(coins)} coins and sold for ${salePrice(trades, item)}, without end`,
  );
}

function keepers({ trades, village }: Content): string[] {
  return STATIONS.flatMap((station) =>
    within(`keepers.${station}`, unknown('villager', trades.keepers[station], village.villagers.keys())),
  );
}

function finishes({ trades: { hammer, shop } }: Content): string[] {
  return hammer.finishes.flatMap(({ points, refundShare }, index) => {
    const place = `hammer.finishes[${index}]`;
    if (points > mostPoints(hammer)) return [`${place}.points: The strikes score ${mostPoints(hammer)} at most`];
    return refundShare + shop.sellShare > 1
      ? [`${place}.refundShare: With the shop's "sellShare", it gives back more than was paid`]
      : [];
  });
}
