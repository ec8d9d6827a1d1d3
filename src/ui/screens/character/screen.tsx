import head from 'game-icon:barbute';
import body from 'game-icon:chest-armor';
import charm from 'game-icon:gem-pendant';
import feet from 'game-icon:leather-boot';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SLOTS, type Slot } from '../../../content/items/item.ts';
import { type Entry, entriesOf, sortEntries } from '../../../sim/items/listing.ts';
import { heroOf } from '../../../sim/state.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { Detail, Empty, Frame, Grid, Scroll, Tabs, Tile } from '../../kit/index.ts';
import { itemTile } from '../../kit/items.tsx';
import { Portrait } from '../../portrait.tsx';
import { nameOf, text, textOr } from '../../text.ts';
import { EntryDetail } from '../bag/entry-detail.tsx';
import { useSeen } from '../bag/seen.ts';
import { PartyPage } from '../menu/party-page.tsx';
import type { ScreenProps } from '../screen.ts';
import { Experience } from './experience.tsx';
import { GearSheet, StatSheet } from './sheets.tsx';
import { Stage } from './stage.tsx';

const PAGES = ['stats', 'gear', 'party'] as const;
const SLOT_ICONS: Record<Slot, IconSource> = { weapon: 'attack', head, body, feet, charm };

const slotName = (slot: Slot): string => textOr(`slot.${slot}`, slot);

interface ViewProps extends ScreenProps {
  /** The party's gear, best first. */
  gear: readonly Entry[];
  slot: Slot | null;
  change(slot: Slot): void;
}

/** The fighters and their stats, and a step behind that, the choice of gear for one slot. */
export default function CharacterScreen(props: ScreenProps): JSX.Element {
  const { content, state } = props.host.game;
  const [wardrobe, setWardrobe] = useState<{ slot: Slot; isOpen: boolean } | null>(null);
  const listGear = (): Entry[] => entriesOf(content.items, state.progress).filter((entry) => entry.gear);
  const gear = useMemo(() => sortEntries(listGear(), 'level'), [props.revision]);
  const view = {
    ...props,
    gear,
    slot: wardrobe?.slot ?? null,
    change: (slot: Slot) => setWardrobe({ slot, isOpen: true }),
  };
  if (!wardrobe?.isOpen) return <Overview {...view} />;
  return <Wardrobe {...view} slot={wardrobe.slot} back={() => setWardrobe({ ...wardrobe, isOpen: false })} />;
}

function Overview(props: ViewProps): JSX.Element {
  const { game } = props.host;
  const [page, setPage] = useState<(typeof PAGES)[number]>('stats');
  const [shownId, show] = useState(game.state.heroId);
  const members = game.state.characters.filter(({ membership }) => membership === 'member');
  const fighter = members.find(({ id }) => id === shownId) ?? heroOf(game.state);
  const tabs = PAGES.map((id) => ({ id, label: text(`character.${id}`) }));
  const faces = members.map(({ id, kind }) => (
    <button
      key={id}
      type="button"
      class="ringed likeness"
      aria-label={nameOf('fighter', kind)}
      aria-pressed={id === fighter.id}
      onClick={() => show(id)}
    >
      <Portrait kind={kind} />
    </button>
  ));
  return (
    <Frame
      name="character"
      look="clear"
      title={text('menu.character')}
      close={props.back}
      aside={members.length > 1 && faces}
      tabs={<Tabs label={text('menu.character')} tabs={tabs} chosen={page} choose={setPage} />}
    >
      <div class="dais">
        <Slots {...props} />
        <Stage host={props.host} fighter={fighter} />
      </div>
      {page === 'party' ? (
        <section class="detail paper" aria-label={text('character.party')}>
          <Scroll class="roster">
            <PartyPage {...props} />
          </Scroll>
        </section>
      ) : (
        <Detail
          key={page}
          title={nameOf('fighter', fighter.kind)}
          picture={<Portrait kind={fighter.kind} />}
          head={<Experience game={game} />}
        >
          {page === 'stats' ? <StatSheet game={game} fighter={fighter} /> : <GearSheet game={game} />}
        </Detail>
      )}
    </Frame>
  );
}

function Slots({ gear, slot: last, change }: ViewProps): JSX.Element {
  return (
    <div class="slots" data-column>
      {SLOTS.map((slot) => {
        const fitting = gear.filter(({ item }) => item.gear?.slot === slot);
        const worn = fitting.find((entry) => entry.worn);
        const tile = worn && itemTile({ ...worn, worn: false });
        return (
          <button
            key={slot}
            type="button"
            class="ringed"
            aria-label={`${slotName(slot)}: ${tile?.label ?? text('character.vacant')}`}
            data-slot={slot}
            data-autofocus={slot === last || undefined}
            onClick={() => change(slot)}
          >
            {tile ? <Tile {...tile} caption={undefined} /> : <Icon name={SLOT_ICONS[slot]} />}
            {fitting.some(({ isNew }) => isNew || !worn) && <i class="dot" />}
          </button>
        );
      })}
    </div>
  );
}

function Wardrobe(props: ViewProps & { slot: Slot }): JSX.Element {
  const { host, gear, slot, change, back } = props;
  const [wanted, setWanted] = useState('');
  const fitting = useMemo(() => gear.filter(({ item }) => item.gear?.slot === slot), [gear, slot]);
  const chosen = fitting.find(({ key }) => key === wanted) ?? fitting.find(({ worn }) => worn) ?? fitting[0];
  const tabs = SLOTS.map((id) => ({ id, label: slotName(id), icon: SLOT_ICONS[id] }));
  const see = useSeen(host, slot);
  // Only her own blade changes in the hand.
  const bearer = host.game.state.characters.find(({ kind }) => kind === 'hero') ?? heroOf(host.game.state);
  return (
    <Frame
      name="character wardrobe"
      look="clear"
      title={text('character.gear')}
      close={back}
      tabs={<Tabs label={text('character.slots')} tabs={tabs} chosen={slot} choose={change} />}
    >
      <div class="dais">
        <Grid
          label={slotName(slot)}
          items={fitting}
          keyOf={({ key }) => key}
          tile={(entry) => itemTile(see(entry))}
          chosen={chosen?.key}
          choose={({ key }) => setWanted(key)}
          empty={null}
        />
        <Stage host={host} fighter={bearer} />
      </div>
      {chosen ? (
        <EntryDetail {...props} entry={chosen} />
      ) : (
        <section class="detail paper">
          <Empty title={text('bag.empty')}>{text(slot === 'charm' ? 'bag.empty.charm' : 'bag.empty.armour')}</Empty>
        </section>
      )}
    </Frame>
  );
}
