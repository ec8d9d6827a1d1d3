import type { JSX } from 'preact';
import type { Device } from '../../input/controls.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { text } from '../text.ts';
import type { Lessons } from './lessons.ts';
import { USES } from './ways.ts';

const ACTIONS = ['jump', 'blink', 'attack'] as const;

/** The buttons that a new way of travelling uses, each by its key or its icon. */
export function WayHint({ lessons, device }: { lessons: Lessons; device: Device }): JSX.Element | null {
  const way = lessons.way.value;
  if (way === 'foot') return null;
  const uses = ACTIONS.flatMap((action) => (USES[way][action] ? { action, ...USES[way][action] } : []));
  return (
    <ul class="lesson way-hint" role="status">
      {uses.map(({ action, icon, name }) => (
        <li key={name}>
          {device === 'touch' ? <Icon name={icon} /> : <BoundKeys of={action} />}
          {text(name)}
        </li>
      ))}
    </ul>
  );
}
