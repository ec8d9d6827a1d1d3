import type { JSX } from 'preact';
import type { Slot } from '../../../content/items/item.ts';
import { QUICK_ACTIONS, SHORTCUT_KEYS } from '../../../input/bindings.ts';
import type { Entry } from '../../../sim/items/listing.ts';
import { hindranceOf } from '../../../sim/items/using.ts';
import { heroOf } from '../../../sim/state.ts';
import { hands } from '../../hands.ts';
import { keyName } from '../../keys/names.ts';
import { Button, Meter } from '../../kit/index.ts';
import { finderOf, ItemDetail } from '../../kit/items.tsx';
import { nameOf, text, textOr } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';

type Props = ScreenProps & { entry: Entry };

const MAIN_KEY = SHORTCUT_KEYS.main;
const SLOT_KEYS = [SHORTCUT_KEYS.first, SHORTCUT_KEYS.second];
const SLOTS = [0, 1] as const;

/** A quick slot goes by the key that uses it in play, or else by its number. */
const slotName = ({ device }: ScreenProps, slot: number): string =>
  device === 'keyboard' ? keyName(hands.keymap.value[QUICK_ACTIONS[slot]][0]) : String(slot + 1);

export function quickSlotBadge(props: ScreenProps, { item }: Entry): string | undefined {
  const slot = props.host.game.state.progress.items.quickSlots.indexOf(item.id);
  return slot < 0 ? undefined : slotName(props, slot);
}

/** The card for something that the party owns, with whatever can be done with it. */
export function EntryDetail(props: Props): JSX.Element {
  const { host, entry } = props;
  return (
    <ItemDetail game={host.game} holding={entry} actions={actionsOf(props)}>
      {entry.item.use && <Eater {...props} />}
    </ItemDetail>
  );
}

function actionsOf(props: Props): JSX.Element | undefined {
  const { item, gear } = props.entry;
  if (gear && item.gear) return <Wearing {...props} uid={gear.uid} slot={item.gear.slot} />;
  if (item.use) return <Using {...props} />;
  const find = finderOf(props.host, item.id);
  return (
    find && (
      <Button icon="search" code={MAIN_KEY} onClick={find}>
        {text('bag.findMore')}
      </Button>
    )
  );
}

function Wearing({ host, entry, uid, slot }: Props & { uid: number; slot: Slot }): JSX.Element {
  const isWielded = entry.worn && slot === 'weapon';
  const words = text(isWielded ? 'bag.inHand' : entry.worn ? 'bag.takeOff' : 'bag.equip');
  const act = (): boolean => host.ask(entry.worn ? { type: 'unequip', slot } : { type: 'equip', uid });
  return (
    <Button look={entry.worn ? 'plain' : 'primary'} code={MAIN_KEY} disabled={isWielded} onClick={act}>
      {words}
    </Button>
  );
}

function Using(props: Props): JSX.Element {
  const { host, entry } = props;
  const { id } = entry.item;
  const { quickSlots } = host.game.state.progress.items;
  const use = (): boolean => host.ask({ type: 'useItem', item: id });
  return (
    <>
      <Button look="primary" code={MAIN_KEY} disabled={hindranceOf(host.game, id) !== null} onClick={use}>
        {text('bag.use')}
      </Button>
      {SLOTS.map((slot) => (
        <Button
          key={slot}
          code={SLOT_KEYS[slot]}
          pressed={quickSlots[slot] === id}
          label={text('bag.quickSlot', { number: slot + 1 })}
          onClick={() => host.ask({ type: 'setQuickSlot', slot, item: quickSlots[slot] === id ? null : id })}
        >
          {text('bag.slot', { number: slot + 1 })}
        </Button>
      ))}
    </>
  );
}

/** Who would have it, how she fares, and why she cannot. */
function Eater({ host, entry }: Props): JSX.Element {
  const { kind, health, stats } = heroOf(host.game.state);
  const [hp, maxHp] = [Math.ceil(health.hp), Math.ceil(stats.values.maxHp)];
  const hindrance = hindranceOf(host.game, entry.item.id);
  return (
    <div class="eater">
      <span>{nameOf('fighter', kind)}</span>
      <Meter share={hp / maxHp} label={text('hud.health', { hp, maxHp })} />
      <span>{`${hp} / ${maxHp}`}</span>
      {hindrance && <p class="faint">{textOr(`hindrance.${hindrance}`, '')}</p>}
    </div>
  );
}
