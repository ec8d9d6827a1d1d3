import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

/** What filled a boss's stagger meter, or felled it outright. */
export type StaggerCause = 'parry' | 'weakPoint' | 'reaction' | 'ward' | 'fall';

export type BossNews =
  /** Its entrance begins, and lasts `ticks`. */
  | { type: 'bossEntered'; ticks: number }
  /** Phases count from 0. */
  | { type: 'bossPhaseChanged'; phase: number }
  /** The height of an entrance or a roar. */
  | { type: 'bossRoared' }
  | { type: 'bossWarded'; element: Element }
  | { type: 'bossStaggered'; cause: StaggerCause }
  /** `bossGrounded` is the blow in the air, and `bossLanded` the crash that follows. */
  | { type: 'bossTookOff' | 'bossGrounded' | 'bossLanded' }
  /** The fight was given up, and nothing of it is left. */
  | { type: 'bossReset' }
  /** `first` is for a kind never beaten before. */
  | { type: 'bossDefeated'; first: boolean };

/** `kind` is the boss's species, and `position` is at its feet. */
export type BossHappening = BossNews & { actor: number; kind: string; position: Vec3 };
