import './descent.css';
import type { JSX } from 'preact';
import type { DescentContent } from '../../content/descent/index.ts';
import { ELEMENT_COLOURS } from '../../content/elements.ts';
import { Icon } from '../icon.tsx';
import { textOr } from '../text.ts';
import { POWER_ICONS } from './power-icons.ts';

const COLOURS = { plain: '#7fa4e0', duo: '#ffb43c', curse: '#8a4cc0', upgrade: '#f08a3c' };

export const powerName = (id: string): string => textOr(`power.${id}`, id);
export const powerWords = (id: string): string => textOr(`power.${id}.words`, '');

export function powerColour({ boons, curses }: DescentContent, id: string): string {
  const boon = boons.get(id);
  if (!boon) return curses.has(id) ? COLOURS.curse : COLOURS.upgrade;
  if (boon.element) return ELEMENT_COLOURS[boon.element];
  return boon.rarity === 'duo' ? COLOURS.duo : COLOURS.plain;
}

/** The round sign of a boon, a curse or an upgrade. A curse's is a lozenge. */
export function PowerBadge({ rules, id }: { rules: DescentContent; id: string }): JSX.Element {
  return (
    <span
      class="power"
      data-power={id}
      data-cursed={rules.curses.has(id)}
      style={{ '--power': powerColour(rules, id) }}
    >
      <Icon name={POWER_ICONS[id] ?? 'star'} />
    </span>
  );
}
