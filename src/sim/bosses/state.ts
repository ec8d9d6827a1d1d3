import type { BossPhase, BossRules } from '../../content/boss.ts';
import type { Vec3 } from '../../core/vector.ts';

export type BossStage =
  | 'dormant'
  | 'entrance'
  | 'fighting'
  | 'roaring'
  | 'staggered'
  | 'rising'
  | 'aloft'
  | 'falling'
  | 'withdrawing'
  | 'settling'
  | 'defeated';

/** What a boss has beyond a monster. It lasts for as long as that monster is in the level. */
export interface BossFight {
  actorId: number;
  rules: BossRules;
  stage: BossStage;
  stageTicks: number;
  /** An index of `rules.phases`. */
  phase: number;
  /** From 0 to 1, where it falls. */
  stagger: number;
  /** How many times it has taken an element in this phase, which chooses the next. */
  elementCount: number;
  /** These two run only while it fights. */
  wardTicksLeft: number;
  flightTicksLeft: number;
  /** The foot of its updraft, while it is rising or aloft. */
  current: Vec3;
  /** How long the hero has been outside the arena. */
  absentTicks: number;
}

/** What a fight starts with, and goes back to when it is given up. */
export const FRESH_FIGHT = {
  phase: 0,
  stagger: 0,
  elementCount: 0,
  wardTicksLeft: 0,
  flightTicksLeft: 0,
  absentTicks: 0,
} as const satisfies Partial<BossFight>;

export interface BossesState {
  fights: BossFight[];
}

interface WithBosses {
  readonly bosses: BossesState;
}

export function createBossesState(): BossesState {
  return { fights: [] };
}

export function fightOf({ bosses: { fights } }: WithBosses, actorId: number): BossFight | undefined {
  for (let i = 0; i < fights.length; i++) if (fights[i].actorId === actorId) return fights[i];
  return undefined;
}

/** From the start of its entrance until it is beaten or given up. */
export function isUnderWay({ stage }: BossFight): boolean {
  return stage !== 'dormant' && stage !== 'withdrawing' && stage !== 'settling' && stage !== 'defeated';
}

/** The first fight under way, or else one whose boss is falling. */
export function currentFight({ bosses: { fights } }: WithBosses): BossFight | undefined {
  let won: BossFight | undefined;
  for (let i = 0; i < fights.length; i++) {
    if (isUnderWay(fights[i])) return fights[i];
    if (fights[i].stage === 'defeated') won = fights[i];
  }
  return won;
}

export function phaseOf({ rules, phase }: BossFight): BossPhase {
  return rules.phases[phase];
}
