import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

export type ShrinesHappening =
  /** The sigil is taken from the altar at `position`. `count` is how many shrines are now cleared. */
  | { type: 'shrineCleared'; level: string; element: Element; count: number; position: Vec3 }
  | { type: 'checkpointReached'; id: string; position: Vec3 }
  | { type: 'trialBegan' | 'trialWon' }
  /** A wave is about to arrive at these places. `wave` counts from 1. */
  | { type: 'trialWave'; wave: number; of: number; places: Vec3[] }
  /** A companion is being played among puzzles that need the hero's five elements. */
  | { type: 'heroNeeded' };
