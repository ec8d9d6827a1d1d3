import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { toTicks } from '../../core/time.ts';
import { ACTION_KEYS } from '../../input/bindings.ts';
import type { Device } from '../../input/controls.ts';
import { heroOf, type WorldState } from '../../sim/state.ts';
import { Icon } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { text } from '../text.ts';
import { USES, type Way, wayOf } from './ways.ts';

const TAUGHT_TICKS = toTicks(6);
const ACTIONS = ['jump', 'blink', 'attack'] as const;

/** Says which way to explain: each for its first seconds, and opening the glider until that has been done. */
export class Lessons {
  readonly way = signal<Way>('foot');
  private readonly ticks: Record<Way, number> = { foot: 0, aloft: 0, climb: 0, glide: 0, swim: 0 };
  private lastTick = 0;

  update(state: WorldState): void {
    const { ticks } = this;
    const way = wayOf(heroOf(state));
    const isNew = way === 'aloft' ? ticks.glide === 0 : ticks[way] < TAUGHT_TICKS;
    ticks[way] += Math.min(Math.max(state.tick - this.lastTick, 0), heroOf(state).stateTicks + 1);
    this.lastTick = state.tick;
    this.way.value = isNew ? way : 'foot';
  }
}

/** The buttons that a new way of travelling uses, each by its key or its icon. */
export function WayHint({ lessons, device }: { lessons: Lessons; device: Device }): JSX.Element | null {
  const way = lessons.way.value;
  if (way === 'foot') return null;
  const uses = ACTIONS.flatMap((action) => (USES[way][action] ? { action, ...USES[way][action] } : []));
  return (
    <ul class="way-hint" role="status">
      {uses
        .filter(({ name }, index) => name !== uses[index - 1]?.name)
        .map(({ action, icon, name }) => (
          <li key={name}>
            {device === 'touch' ? <Icon name={icon} /> : <Key code={ACTION_KEYS[action][0]} />}
            {text(name)}
          </li>
        ))}
    </ul>
  );
}
