import type { Brain } from '../monsters/brain.ts';
import type { Reason } from '../probe.ts';
import type { Monster } from '../state.ts';
import type { BossNews } from './events.ts';
import type { BossFight, BossStage } from './state.ts';

/** The stage that a fight goes on to, and why. */
export interface Passage {
  to: BossStage;
  why: Reason;
}

/** One stage of a boss's fight. Its attacks, flinches and death are states of the monsters' brain. */
export interface Stage {
  enter?(brain: Brain, fight: BossFight, boss: Monster): void;
  /** Returns the next stage if this one is over. */
  update(brain: Brain, fight: BossFight, boss: Monster): Passage | undefined;
  exit?(brain: Brain, fight: BossFight, boss: Monster): void;
}

export function announce({ site }: Brain, boss: Monster, news: BossNews): void {
  site.events.emit({ ...news, tick: site.state.tick, actor: boss.id, kind: boss.kind, position: { ...boss.position } });
}

/** Runs the boss's clip over a stage of `ticks`, and returns whether that is over. */
export function playOut({ stageTicks }: BossFight, boss: Monster, ticks: number): boolean {
  boss.animation.phase = Math.min(stageTicks / ticks, 1);
  return stageTicks >= ticks;
}

/** Whether this is the tick at which a stage of `ticks` reaches a share of its length. */
export function reaches({ stageTicks }: BossFight, share: number, ticks: number): boolean {
  return stageTicks === Math.ceil(share * ticks);
}
