import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Station } from '../../../content/trades/index.ts';
import { gearByUid } from '../../../sim/items/bag.ts';
import { currentStep } from '../../../sim/quests/standing.ts';
import type { Books } from '../../../sim/trades/quote.ts';
import type { InterfaceHost } from '../../host.ts';
import type { IconSource } from '../../icon.tsx';
import { Empty, Frame, Grid, Tabs } from '../../kit/index.ts';
import { text } from '../../text.ts';
import { type ScreenProps, useRemembered } from '../screen.ts';
import { Deal, type DealProps } from './deal.tsx';
import { Enhancing } from './enhancing.tsx';
import { Keeper } from './keeper.tsx';
import { isMaking, OFFERS, type Offer, type Page, readyKeys } from './offers.ts';
import { useReveal } from './reveal.tsx';
import { offerTile } from './tiles.tsx';

interface Props extends ScreenProps {
  station: Station;
  icon: IconSource;
  pages: readonly { id: Page; icon: IconSource }[];
}

interface Place {
  page: Page;
  key?: string;
}

/** A station's screen: its pages of offers, and the terms of the one that is chosen. */
export function Counter({ host, revision, memory, back, say, station, icon, pages }: Props): JSX.Element {
  const { content, state } = host.game;
  const books: Books = { content, progress: state.progress };
  const [place, setPlace] = useRemembered<Place>(memory, station, { page: pages[0].id }, (left) =>
    askedPlace(host, pages, left),
  );
  const { page } = place;
  const offers = useOffers(books, page, revision);
  const chosen = useChosen(offers, place);
  const [revealed, reveal] = useReveal();
  // For coming back from the map or the anvil to the same offer, though the order has changed.
  memory.set(station, { page, key: chosen?.key });

  const tabs = pages.map((each) => ({ ...each, label: text(`trade.${each.id}`) }));
  return (
    <Frame
      name={`counter ${station}`}
      title={text(`${station}.title`)}
      icon={icon}
      coins={state.progress.coins}
      close={back}
      tabs={<Tabs label={text('trade.tabs')} tabs={tabs} chosen={page} choose={(id) => setPlace({ page: id })} />}
    >
      <Keeper host={host} station={station} />
      <Grid
        key={page}
        label={text(`trade.${page}`)}
        items={offers}
        keyOf={({ key }) => key}
        tile={(offer) => offerTile(books, offer)}
        chosen={chosen?.key}
        choose={({ key }) => setPlace({ page, key })}
        activate={() => document.querySelector<HTMLElement>('.counter .detail [data-look=primary]')?.focus()}
        empty={<Empty title={text('trade.empty')}>{text(`trade.${page}.none`)}</Empty>}
      />
      {chosen && <Terms host={host} books={books} page={page} offer={chosen} say={say} reveal={reveal} />}
      {revealed}
    </Frame>
  );
}

/** The page that the tracked quest asks for, or else where it was left. */
function askedPlace(host: InterfaceHost, pages: Props['pages'], left: Place): Place {
  const { content, state } = host.game;
  const quest = content.quests.byId.get(state.progress.quests.tracked ?? '');
  const step = quest && currentStep(state.progress, quest);
  const asked = step?.kind === 'deed' && pages.find(({ id }) => id === step.deed);
  return asked && asked.id !== left.page ? { page: asked.id } : left;
}

function Terms(props: DealProps): JSX.Element {
  const { trade } = props.offer;
  if (trade.type !== 'enhance') return <Deal {...props} />;
  return <Enhancing {...props} gear={gearByUid(props.books.progress, trade.gear)} />;
}

/** What could be made as the page opened comes first, and stays there: no tile moves under a finger. */
function useOffers(books: Books, page: Page, revision: number): Offer[] {
  const offers = useMemo(() => OFFERS[page](books), [page, revision]);
  const ready = useMemo(() => (isMaking(page) ? readyKeys(books, offers) : null), [page]);
  return ready ? offers.toSorted((a, b) => Number(ready.has(b.key)) - Number(ready.has(a.key))) : offers;
}

/** When the chosen offer goes, the one that takes its place is chosen. */
function useChosen(offers: readonly Offer[], { key }: Place): Offer | undefined {
  const lastIndex = useRef(0);
  const index = key === undefined ? 0 : offers.findIndex((offer) => offer.key === key);
  if (index >= 0) lastIndex.current = index;
  return offers.at(Math.min(lastIndex.current, offers.length - 1));
}
