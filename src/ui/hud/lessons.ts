import { signal } from '@preact/signals';
import { clamp } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { heroOf, type WorldState } from '../../sim/state.ts';
import { type Way, wayOf } from './ways.ts';

const TAUGHT_TICKS = toTicks(6);

/** Says which way to explain: each for its first seconds, and opening the glider until that has been done. */
export class Lessons {
  readonly way = signal<Way>('foot');
  private readonly ticks: Record<Way, number> = { foot: 0, aloft: 0, climb: 0, glide: 0, swim: 0 };
  private lastTick = 0;

  update(state: WorldState): void {
    const { ticks } = this;
    const hero = heroOf(state);
    const way = wayOf(hero);
    const isNew = way === 'aloft' ? ticks.glide === 0 : ticks[way] < TAUGHT_TICKS;
    ticks[way] += clamp(state.tick - this.lastTick, 0, hero.stateTicks + 1);
    this.lastTick = state.tick;
    this.way.value = isNew ? way : 'foot';
  }
}
