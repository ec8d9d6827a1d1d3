import type { JSX } from 'preact';
import { sourcesOf } from '../../../sim/guide/quarry.ts';
import { countOf } from '../../../sim/items/bag.ts';
import type { Goods } from '../../../sim/trades/prices.ts';
import { type Books, itemOf, tradable } from '../../../sim/trades/quote.ts';
import { isAt } from '../../../sim/trades/stations.ts';
import type { InterfaceHost } from '../../host.ts';
import { ItemIcon } from '../../items/item-icon.tsx';
import { CoinCost, Cost } from '../../kit/index.ts';
import { finderOf } from '../../kit/items.tsx';
import { starsOf } from '../../kit/rarity.ts';
import { nameOf, text } from '../../text.ts';
import { sourceWords } from './describe.ts';

interface Props {
  host: InterfaceHost;
  books: Books;
  cost: Goods;
  say(words: string): void;
}

/** What a trade takes. Whatever is short leads to the map, unless it is made right here or is on no map. */
export function Bill({ host, books, cost, say }: Props): JSX.Element {
  const { progress } = books;
  const lines = Object.entries(cost.items).map(([id, need]) => ({ id, need, have: tradable(books, id) }));
  const isKeptBack = lines.some(({ id, need, have }) => have < need && have < countOf(progress, id));

  function find(id: string): void {
    const { keeper } = sourcesOf(host.game, { kind: 'item', name: id });
    const showOnMap = finderOf(host, id);
    if (showOnMap && !(keeper && isAt(host.game, keeper.station))) showOnMap();
    else say(sourceWords(books, id));
  }

  return (
    <>
      <h4 class="heading counter-roomy">{text('trade.cost')}</h4>
      <div class="counter-bill">
        {lines.map(({ id, need, have }) => (
          <Cost
            key={id}
            name={nameOf('item', id)}
            picture={<ItemIcon id={id} />}
            rarity={starsOf(itemOf(books, id))}
            need={need}
            have={have}
            find={() => find(id)}
          />
        ))}
        {cost.coins > 0 && <CoinCost need={cost.coins} have={progress.coins} />}
      </div>
      {isKeptBack && <p class="counter-note">{text('trade.keptBack')}</p>}
    </>
  );
}
