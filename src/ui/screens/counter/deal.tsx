import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { countOf } from '../../../sim/items/bag.ts';
import type { Trade } from '../../../sim/trades/commands.ts';
import type { Goods } from '../../../sim/trades/prices.ts';
import { KEPT_SALES } from '../../../sim/trades/progress.ts';
import { type Books, mostOf, quote } from '../../../sim/trades/quote.ts';
import type { InterfaceHost } from '../../host.ts';
import { Icon } from '../../icon.tsx';
import { ItemIcon } from '../../items/item-icon.tsx';
import { pieceName } from '../../kit/comparison.ts';
import { Button, Confirm, type Line, Lines, Stepper } from '../../kit/index.ts';
import { ItemDetail, itemTile } from '../../kit/items.tsx';
import { figure, text } from '../../text.ts';
import { Bill } from './bill.tsx';
import { batchName } from './describe.ts';
import { isMaking, isPrecious, type Offer, type Page } from './offers.ts';
import type { Outcome } from './reveal.tsx';

/** Not the interact key: one press too many on the way through the keeper's greeting would spend coins. */
export const DEAL_KEY = SHORTCUT_KEYS.other;

export interface DealProps {
  host: InterfaceHost;
  books: Books;
  page: Page;
  offer: Offer;
  say(words: string): void;
  reveal(outcome: Outcome): void;
}

/** The most things that are shown going into one that is made. */
const MOST_SOURCES = 6;

/** The terms of the chosen offer, from the same quote that its command will be held to. */
export function Deal({ host, books, page, offer, say, reveal }: DealProps): JSX.Element {
  const [wish, setWish] = useState({ offer: '', count: 1 });
  const [isAsking, setAsking] = useState(false);
  const id = `${page} ${offer.key}`;
  const most = 'count' in offer.trade ? mostOf(books, offer.trade) : null;
  const count = wish.offer === id ? clamp(wish.count, 1, most || 1) : 1;
  const trade: Trade = 'count' in offer.trade ? { ...offer.trade, count } : offer.trade;
  const { cost, gain, hindrance } = quote(books, trade);
  const { item, piece } = offer;
  const name = batchName(pieceName(item.id, piece), gain.items[item.id] ?? count);

  function close(): void {
    setAsking(false);
    if (!host.ask(trade)) return;
    setWish({ offer: id, count: 1 });
    const deed = text(`trade.${page}.done`, { name, coins: figure(gain.coins) });
    if (isMaking(page)) reveal({ deed, name, tile: itemTile({ item }), sources: ingredientPictures(cost) });
    else say(deed);
  }

  const actions = (
    <>
      {most !== null && (
        <Stepper
          label={text('trade.count')}
          value={count}
          max={most}
          change={(to) => setWish({ offer: id, count: to })}
        />
      )}
      <Button
        look="primary"
        code={DEAL_KEY}
        label={text(`trade.${page}`)}
        disabled={hindrance !== null}
        onClick={() => (isPrecious(offer) ? setAsking(true) : close())}
      >
        {text(`trade.${page}`)}
        {!isMaking(page) && (
          <span class="counter-price">
            <Icon name="coins" />
            {figure(cost.coins + gain.coins)}
          </span>
        )}
      </Button>
    </>
  );
  const level = books.content.trades.shop.stock.get(item.id) ?? 1;
  return (
    <>
      <ItemDetail game={host.game} holding={{ item, gear: piece }} actions={actions}>
        {(hindrance === 'level' || hindrance === 'full') && (
          <p class="counter-note">{text(`trade.hindrance.${hindrance}`, { level })}</p>
        )}
        <Lines lines={changesOf(books, item.id, cost, gain)} />
        {(isMaking(page) || hindrance === 'coins') && <Bill host={host} books={books} cost={cost} say={say} />}
      </ItemDetail>
      {isAsking && (
        <Confirm
          title={text('trade.confirm', { name })}
          confirm={text('trade.sell')}
          danger
          onConfirm={close}
          onCancel={() => setAsking(false)}
        >
          {text('trade.confirm.words', { coins: figure(gain.coins), sales: KEPT_SALES })}
        </Confirm>
      )}
    </>
  );
}

/** What the bag and the purse would hold afterwards. */
function changesOf({ progress }: Books, id: string, cost: Goods, gain: Goods): Line[] {
  const owned = countOf(progress, id);
  const more = gain.items[id] ?? -(cost.items[id] ?? 1);
  const lines: Line[] = [
    {
      label: text('trade.owned'),
      value: figure(owned),
      to: figure(owned + more),
      trend: more > 0 ? 'better' : undefined,
    },
  ];
  if (gain.coins > 0)
    lines.push({
      label: text('trade.proceeds'),
      value: text('hud.coins', { coins: figure(gain.coins) }),
      trend: 'better',
    });
  return lines;
}

/** A picture for each ingredient, or for each of the three that a synthesis takes. */
export function ingredientPictures({ items }: Goods): JSX.Element[] {
  const kinds = Object.keys(items);
  const ids = kinds.length === 1 ? Array<string>(Math.min(items[kinds[0]], MOST_SOURCES)).fill(kinds[0]) : kinds;
  return ids.map((id, index) => <ItemIcon key={index} id={id} />);
}
