import type { Shield } from './state.ts';

export type MonsterHappening =
  | { type: 'spawned'; actor: number }
  | { type: 'noticed'; actor: number; target: number }
  | { type: 'shieldChanged'; target: number; shield: Shield }
  /** Its weakness has been found, or its rage has begun. */
  | { type: 'exposed' | 'enraged'; target: number }
  | { type: 'campCleared'; camp: string };
