import type { Vec3 } from '../../core/vector.ts';
import type { Grade } from './progress.ts';
import type { Bonus } from './state.ts';

export type TradesHappening =
  /** `coins` is what was paid, or got. A buy-back is `bought` too. */
  | { type: 'bought' | 'sold'; item: string; count: number; coins: number }
  /** `item` and `count` are what was made. */
  | { type: 'synthesised' | 'cooked' | 'forged'; item: string; count: number }
  | { type: 'enhanced'; gear: number; item: string; level: number }
  /** She has taken her place at the anvil, or left it. */
  | { type: 'anvilTaken' | 'anvilLeft' }
  /** A beat of the count that leads to a strike: the last is 1. */
  | { type: 'hammerCounted'; beatsLeft: number }
  /** `strike` counts from 1. */
  | { type: 'hammerStruck'; strike: number; grade: Grade; position: Vec3 }
  /** A hammer game is over, and its bonus has been given. */
  | ({ type: 'tempered'; gear: number; position: Vec3 } & Bonus);
