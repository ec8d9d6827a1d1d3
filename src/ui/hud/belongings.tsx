import type { JSX } from 'preact';
import { QUICK_ACTIONS } from '../../input/bindings.ts';
import { Icon } from '../icon.tsx';
import { ItemIcon } from '../items/item-icon.tsx';
import { isUpgrade } from '../items/upgrade.ts';
import { BoundKeys } from '../keys.tsx';
import { useLift } from '../kit/lift.ts';
import { starsOf } from '../kit/rarity.ts';
import { figure, nameOf, text } from '../text.ts';
import { ActionButton } from './action-button.tsx';
import type { PartProps } from './part.ts';

export function BagButton({ host, readings }: Pick<PartProps, 'host' | 'readings'>): JSX.Element {
  return (
    <button
      type="button"
      class="bag-button"
      tabIndex={-1}
      data-control="bag"
      aria-label={text('menu.bag')}
      {...useLift(() => host.open('bag'))}
    >
      <Icon name="bag" />
      {readings.hasNewItems.value && <i class="dot" />}
      <BoundKeys of="bag" />
    </button>
  );
}

/** The slots that have something in them, or have had: each with its count, and the cooldown that they share. */
export function QuickSlots({ host, readings }: Pick<PartProps, 'host' | 'readings'>): JSX.Element {
  return (
    <div class="quick-slots">
      {readings.quickSlots.map((slot, index) => {
        const item = slot.item.value;
        const count = slot.count.value;
        return (
          item && (
            <ActionButton
              key={QUICK_ACTIONS[index]}
              controls={host.controls}
              action={QUICK_ACTIONS[index]}
              icon="bag"
              picture={<ItemIcon id={item} />}
              title={text('hud.quickSlot', { name: nameOf('item', item), count })}
              dial={readings.digesting}
              ready={count > 0}
              countsDown
            >
              <span class="count">{Math.min(count, MOST_SHOWN)}</span>
            </ActionButton>
          )
        );
      })}
    </div>
  );
}

const MOST_SHOWN = 999;

export function Feed({ host, notices }: Pick<PartProps, 'host' | 'notices'>): JSX.Element {
  return (
    <ul class="feed" data-panel="feed" aria-live="polite">
      {notices.pickups.shown.value.map(({ id, item, count }) => {
        const rules = item === null ? undefined : host.game.content.items.list.get(item);
        return (
          <li key={id} data-rarity={rules && starsOf(rules)}>
            <span class="thumb">{item ? <ItemIcon id={item} /> : <Icon name="coins" />}</span>
            <span>
              {item ? nameOf('item', item) : text(count === 1 ? 'toast.coin' : 'toast.coins', { coins: figure(count) })}
            </span>
            {item && count > 1 && <b key={count}>{`×${figure(count)}`}</b>}
            {rules && isUpgrade(host.game, rules) && <b data-trend="better">{text('hud.upgrade')}</b>}
          </li>
        );
      })}
    </ul>
  );
}
