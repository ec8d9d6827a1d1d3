import { signal } from '@preact/signals';
import { clamp } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { isBurstReady } from '../../sim/character/energy.ts';
import { type Character, heroOf, type WorldState } from '../../sim/state.ts';
import { type Way, wayOf } from './ways.ts';

const TAUGHT_TICKS = toTicks(6);
const BURST_TICKS = toTicks(15);

/** Says which way to explain: each for its first seconds, and opening the glider until that has been done. */
export class Lessons {
  readonly way = signal<Way>('foot');
  /** Whether to point out the burst: in the first seconds that it is ready in a fight, early in a journey. */
  teachesBurst = false;
  private burstTicks = 0;
  private readonly ticks: Record<Way, number> = { foot: 0, aloft: 0, climb: 0, glide: 0, swim: 0 };
  private lastTick = 0;

  update(state: WorldState): void {
    const { ticks } = this;
    const hero = heroOf(state);
    const way = wayOf(hero);
    const isNew = way === 'aloft' ? ticks.glide === 0 : ticks[way] < TAUGHT_TICKS;
    ticks[way] += clamp(state.tick - this.lastTick, 0, hero.stateTicks + 1);
    this.watchBurst(state, hero);
    this.lastTick = state.tick;
    this.way.value = isNew ? way : 'foot';
  }

  private watchBurst({ tick, progress }: WorldState, hero: Character): void {
    const isEarly = !progress.quests.gatesOpen && progress.shrines.cleared.length === 0;
    if (hero.state === 'burst') this.burstTicks = BURST_TICKS;
    this.teachesBurst = isEarly && this.burstTicks < BURST_TICKS && hero.battleTicksLeft > 0 && isBurstReady(hero);
    if (this.teachesBurst) this.burstTicks += Math.max(tick - this.lastTick, 0);
  }
}
