import { TICK_SECONDS } from '../../core/time.ts';
import { ease as easeFor } from '../easing.ts';

/** One tick of closing in on a goal. */
export function ease(value: number, goal: number, ratePerSecond: number): number {
  return easeFor(value, goal, ratePerSecond, TICK_SECONDS);
}
