import criticalDamage from 'game-icon:explosion-rays';
import hpRegeneration from 'game-icon:heart-plus';
import maxHp from 'game-icon:hearts';
import mastery from 'game-icon:magic-swirl';
import attackSpeed from 'game-icon:quick-slash';
import criticalRate from 'game-icon:targeted';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SLOTS } from '../../../content/items/item.ts';
import { STATS, type Stat } from '../../../content/stats.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { setCounts, wornIn } from '../../../sim/items/outfit.ts';
import type { Character } from '../../../sim/state.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { statText } from '../../items/describe.ts';
import { gainText, pieceLines, pieceName, statName } from '../../kit/comparison.ts';
import { Lines } from '../../kit/index.ts';
import { SetBonuses } from '../../kit/items.tsx';
import { nameOf, text, textOr } from '../../text.ts';
import { breakdownOf } from './breakdown.ts';

const ICONS: Record<Stat, IconSource> = {
  maxHp,
  hpRegeneration,
  damage: 'attack',
  defence: 'defensive',
  moveSpeed: 'blink',
  attackSpeed,
  mastery,
  criticalRate,
  criticalDamage,
};
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/** Every stat. One at a time opens, to say what it does and what makes it up. */
export function StatSheet({ game, fighter }: { game: GameView; fighter: Character }): JSX.Element {
  const [open, setOpen] = useState<Stat | null>(null);
  const { base, values } = fighter.stats;
  const shares = open ? breakdownOf(game, fighter)[open] : [];
  return (
    <div class="stats">
      {STATS.map((stat) => (
        <Fragment key={stat}>
          <button
            type="button"
            class="ringed"
            aria-expanded={stat === open}
            onClick={() => setOpen(stat === open ? null : stat)}
          >
            <Icon name={ICONS[stat]} />
            <span>{statName(stat)}</span>
            {values[stat] !== base[stat] && (
              <small data-gain={values[stat] > base[stat]}>{gainText(stat, values[stat] - base[stat])}</small>
            )}
            <b>{statText(stat, values[stat])}</b>
            <Icon name="next" />
          </button>
          {stat === open && (
            <div class="make-up" ref={(box) => box?.scrollIntoView({ block: 'nearest' })}>
              <p class="faint">{text(`character.about.${stat}`)}</p>
              <Lines
                lines={shares.map(({ source, amount }, index) => ({
                  label: source,
                  value: index === 0 ? statText(stat, amount) : gainText(stat, amount),
                }))}
              />
            </div>
          )}
        </Fragment>
      ))}
    </div>
  );
}

/** What the sets, the meals and each piece worn are doing. */
export function GearSheet({ game }: { game: GameView }): JSX.Element {
  const { items } = game.content;
  const { progress } = game.state;
  const sets = Object.keys(setCounts(items, progress));
  const meals = progress.items.meals.map(({ item, ticksLeft }) => ({
    label: nameOf('item', item),
    value: text('character.minutesLeft', { minutes: Math.ceil(ticksLeft / TICKS_PER_MINUTE) }),
  }));
  return (
    <>
      {game.state.items.isBare && <p>{text('character.bare')}</p>}
      {sets.map((set) => (
        <SetBonuses key={set} game={game} set={set} />
      ))}
      {SLOTS.flatMap((slot) => wornIn(progress, slot) ?? []).map((gear) => {
        const perk = items.list.get(gear.item)?.gear?.perk;
        return (
          <Fragment key={gear.uid}>
            <h4 class="heading">{pieceName(gear.item, gear)}</h4>
            <Lines lines={pieceLines(items, gear)} />
            {perk && <p>{textOr(`perk.${perk.name}`, perk.name)}</p>}
          </Fragment>
        );
      })}
      {meals.length > 0 && <h4 class="heading">{text('character.meals')}</h4>}
      {meals.length > 0 && <Lines lines={meals} />}
      {sets.length === 0 && <p class="faint">{text('character.noSets')}</p>}
    </>
  );
}
