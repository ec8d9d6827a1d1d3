import armour from 'game-icon:chest-armor';
import material from 'game-icon:cut-diamond';
import charm from 'game-icon:gem-pendant';
import food from 'game-icon:shiny-apple';
import quest from 'game-icon:tied-scroll';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TABS, type Tab } from '../../../content/items/item.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { type Entry, entriesOf, ORDERS, type Order, sortEntries } from '../../../sim/items/listing.ts';
import type { IconSource } from '../../icon.tsx';
import { isUpgrade } from '../../items/upgrade.ts';
import { Button, Empty, Frame, Grid, Tabs, type TileProps } from '../../kit/index.ts';
import { itemTile } from '../../kit/items.tsx';
import { figure, text, textOr } from '../../text.ts';
import { type ScreenProps, useRemembered } from '../screen.ts';
import { EntryDetail, quickSlotBadge } from './entry-detail.tsx';
import { useSeen } from './seen.ts';

type Page = Tab | 'all';

const PAGES: readonly Page[] = ['all', ...TABS];
const ICONS: Record<Page, IconSource> = { all: 'bag', weapon: 'attack', armour, charm, food, material, quest };

const titleOf = (page: Page): string => (page === 'all' ? text('bag.all') : textOr(`tab.${page}`, page));

/** The new gear that came last, which is most likely what the bag was opened for. */
function latestFind(entries: readonly Entry[]): Entry | undefined {
  let latest: Entry | undefined;
  for (const entry of entries) if (entry.gear?.isNew && entry.serial > (latest?.serial ?? 0)) latest = entry;
  return latest;
}

/** All that the party owns. */
export default function Bag(props: ScreenProps): JSX.Element {
  const { host, revision, back, memory } = props;
  const { content, state } = host.game;
  const [order, setOrder] = useRemembered<Order>(memory, 'bag.order', 'tag');
  const all = useMemo(() => sortEntries(entriesOf(content.items, state.progress), order), [revision, order]);
  const [find] = useState(() => latestFind(all));
  const [page, setPage] = useRemembered<Page>(memory, 'bag.page', 'all', (last) =>
    find && last !== 'all' ? find.item.tab : last,
  );
  const [wanted, setWanted] = useState({ key: find?.key ?? '', index: 0 });
  const entries = useMemo(() => all.filter(({ item }) => page === 'all' || item.tab === page), [all, page]);
  const withNew = useMemo(() => new Set<Page>(all.filter(({ isNew }) => isNew).map(({ item }) => item.tab)), [all]);
  const see = useSeen(host, page);
  // When the last of a stack goes, its neighbour takes its place.
  const chosen = entries.find(({ key }) => key === wanted.key) ?? entries[Math.min(wanted.index, entries.length - 1)];
  const tabs = PAGES.map((id) => ({ id, label: titleOf(id), icon: ICONS[id], dot: withNew.has(id) }));

  function tile(entry: Entry): TileProps {
    const look = itemTile(see(entry));
    const mark = !entry.worn && isUpgrade(host.game, entry.item) && <b data-trend="better" />;
    return { ...look, badge: quickSlotBadge(props, entry) ?? (look.badge || mark) };
  }

  function turnTo(to: Page): void {
    setPage(to);
    setWanted({ key: '', index: 0 });
  }

  function sortAnew(): void {
    setOrder(ORDERS[(ORDERS.indexOf(order) + 1) % ORDERS.length]);
    setWanted({ key: '', index: 0 });
  }

  return (
    <Frame
      name="bag"
      title={text('menu.bag')}
      icon="bag"
      coins={state.progress.coins}
      close={back}
      tabs={<Tabs label={text('bag.pages')} tabs={tabs} chosen={page} choose={turnTo} />}
    >
      <div class="pane">
        <Grid
          label={titleOf(page)}
          items={entries}
          keyOf={({ key }) => key}
          tile={tile}
          chosen={chosen?.key}
          choose={(entry) => setWanted({ key: entry.key, index: entries.indexOf(entry) })}
          empty={<Empty title={text('bag.empty')}>{text(`bag.empty.${page}`)}</Empty>}
        />
        {chosen && (
          <footer>
            <Button icon="sort" code={SHORTCUT_KEYS.other} onClick={sortAnew}>
              {text(`bag.order.${order}`)}
            </Button>
            <span class="faint">{text('bag.count', { count: figure(entries.length) })}</span>
          </footer>
        )}
      </div>
      {chosen && <EntryDetail {...props} entry={chosen} />}
    </Frame>
  );
}
