import type { Item } from '../../content/items/item.ts';
import type { Modifier, Stat } from '../../content/stats.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { text } from '../text.ts';

/** These are read as percentages. */
const SHARES: readonly Stat[] = ['moveSpeed', 'attackSpeed', 'criticalRate', 'criticalDamage'];
const SECONDS_A_MINUTE = 60;

/** To one decimal place, or none from 100 up. */
const rounded = (value: number): number => Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0));
const percent = (share: number): string => `${rounded(share * 100)}%`;

/** A stat's value, such as `24.5` or `15%`. */
export function statText(stat: Stat, value: number): string {
  if (SHARES.includes(stat)) return percent(value);
  return stat === 'hpRegeneration' ? text('effect.perSecond', { amount: rounded(value) }) : `${rounded(value)}`;
}

/** What a modifier does to its stat, such as `+4` or `−8%`. */
export function changeText({ stat, operation, value }: Modifier): string {
  if (operation === 'override') return statText(stat, value);
  const change = operation === 'add' ? value : value - 1;
  return `${change < 0 ? '−' : '+'}${operation === 'add' ? statText(stat, Math.abs(change)) : percent(Math.abs(change))}`;
}

/** Such as `Damage +4`. */
export function modifierText(modifier: Modifier): string {
  return `${text(`stat.${modifier.stat}`)} ${changeText(modifier)}`;
}

function lasting({ modifiers, ticks }: { modifiers: Modifier[]; ticks: number }): string {
  const what = modifiers.map(modifierText).join(', ');
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return seconds % SECONDS_A_MINUTE === 0
    ? text('effect.forMinutes', { what, minutes: seconds / SECONDS_A_MINUTE })
    : text('effect.forSeconds', { what, seconds });
}

/** What using an item does, a line for each thing. */
export function effectLines({ use, meal }: Item): string[] {
  if (!use) return [];
  return [
    use.healShare > 0 && text('effect.heal', { percent: rounded(use.healShare * 100) }),
    use.cleanses && text('effect.cleanse'),
    use.stamina > 0 && text('effect.stamina', { amount: use.stamina }),
    use.blinks > 0 && text('effect.blinks', { count: use.blinks }),
    use.energy > 0 && text('effect.energy', { amount: use.energy }),
    use.cooldownTicks > 0 && text('effect.cooldown', { seconds: rounded(use.cooldownTicks / TICKS_PER_SECOND) }),
    use.buff && lasting(use.buff),
    meal && lasting(meal),
  ].filter((line) => typeof line === 'string');
}
