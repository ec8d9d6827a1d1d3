import type { Goods } from '../../../sim/trades/prices.ts';
import { type Books, mostOf, quote, tradable } from '../../../sim/trades/quote.ts';
import { Icon } from '../../icon.tsx';
import type { TileProps } from '../../kit/index.ts';
import { itemTile } from '../../kit/items.tsx';
import { figure, text } from '../../text.ts';
import type { Offer } from './offers.ts';

/** An offer's tile says what matters most on its page: a price, or how many could be made. */
export function offerTile(books: Books, { item, piece, worn, trade }: Offer): TileProps {
  const { cost, gain, hindrance } = quote(books, trade);
  const tile = { ...itemTile({ item, gear: piece, worn }), dimmed: hindrance !== null };
  const priced = (coins: number, count = 1): TileProps => ({
    ...tile,
    label: `${tile.label}, ${text('hud.coins', { coins })}`,
    badge: count > 1 ? `×${figure(count)}` : tile.badge,
    caption: (
      <>
        <Icon name="coins" />
        {figure(coins)}
      </>
    ),
  });
  switch (trade.type) {
    case 'enhance':
      return {
        ...tile,
        dimmed: false,
        badge: worn && <Icon name="check" />,
        caption: enhancementCaption(piece?.enhancement, !hindrance),
      };
    case 'buy':
      if (hindrance !== 'level') return priced(cost.coins);
      return { ...tile, caption: text('hud.level', { level: books.content.trades.shop.stock.get(item.id) ?? 1 }) };
    case 'sell':
      return priced(gain.coins, tradable(books, item.id));
    case 'sellGear':
      return priced(gain.coins);
    case 'buyBack':
      return priced(cost.coins, gain.items[item.id]);
    default: {
      const count = mostOf(books, { ...trade, count: 1 }) * gain.items[item.id];
      const words = count > 0 ? text('trade.canMake', { count: figure(count) }) : text('trade.cannotMake');
      return {
        ...tile,
        label: `${tile.label}, ${words}`,
        caption: count > 0 ? `×${figure(count)}` : pipsOf(books, cost),
      };
    }
  }
}

/** One for each thing that a recipe takes, lit if there is enough of it. */
function pipsOf(books: Books, { coins, items }: Goods): TileProps['caption'] {
  const held = Object.entries(items).map(([id, need]) => tradable(books, id) >= need);
  if (coins > 0) held.push(books.progress.coins >= coins);
  return held.map((isHeld, index) => <i key={index} class="counter-pip" data-held={isHeld} />);
}

function enhancementCaption(level = 0, isAffordable = false): TileProps['caption'] {
  return <b data-trend={isAffordable ? 'better' : undefined}>+{level}</b>;
}
