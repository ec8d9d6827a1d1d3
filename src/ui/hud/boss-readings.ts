import { signal } from '@preact/signals';
import type { BossRules } from '../../content/boss.ts';
import type { Element } from '../../content/elements.ts';
import { toTicks } from '../../core/time.ts';
import { type BossFight, currentFight } from '../../sim/bosses/state.ts';
import { actorById, type Monster, type WorldState } from '../../sim/state.ts';

/** Shares are rounded to this many steps, so that a slow fade restyles the page only now and then. */
const STEPS = 400;
/** Into a boss's death. */
const VICTORY_TICKS = toTicks(2);
const WEAK_POINT_ADVICE_TICKS = toTicks(8);

export type BossAdvice = 'ward' | 'aloft' | 'weakPoint' | 'staggered' | 'leaving';

/** What the boss bar shows. */
export class BossReadings {
  readonly rules = signal<BossRules | null>(null);
  readonly shows = signal<'entrance' | 'bar' | 'victory'>('bar');
  readonly health = signal(1);
  readonly stagger = signal(0);
  readonly phase = signal(0);
  readonly ward = signal<Element | null>(null);
  readonly wardLeft = signal(0);
  readonly wardFull = signal(0);
  readonly advice = signal<BossAdvice | null>(null);

  update(state: WorldState): void {
    const fight = currentFight(state);
    const boss = fight && actorById(state, fight.actorId);
    this.rules.value = fight && boss ? fight.rules : null;
    if (!fight || boss?.type !== 'monster') return;
    const isWon = fight.stage === 'defeated' && fight.stageTicks >= VICTORY_TICKS;
    this.shows.value = fight.stage === 'entrance' ? 'entrance' : isWon ? 'victory' : 'bar';
    this.health.value = Math.ceil((boss.health.hp / boss.stats.values.maxHp) * STEPS) / STEPS;
    this.stagger.value = Math.round(Math.min(fight.stagger, 1) * STEPS) / STEPS;
    this.phase.value = fight.phase;
    this.ward.value = boss.barrier.element;
    this.wardLeft.value = boss.barrier.strength;
    this.wardFull.value = boss.barrier.fullStrength;
    this.advice.value = adviceFor(fight, boss);
  }
}

function adviceFor({ stage, stageTicks, phase, absentTicks }: BossFight, boss: Monster): BossAdvice | null {
  if (stage === 'defeated') return null;
  if (absentTicks > 0) return 'leaving';
  if (stage === 'staggered') return 'staggered';
  if (stage === 'rising' || stage === 'aloft') return 'aloft';
  if (boss.barrier.element !== null) return 'ward';
  const isFresh = stage === 'fighting' && phase === 0 && stageTicks < WEAK_POINT_ADVICE_TICKS;
  return boss.rules.weakArc && isFresh ? 'weakPoint' : null;
}
