import { lerp } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';

/** One tick of closing in on a goal. */
export function ease(value: number, goal: number, ratePerSecond: number): number {
  return lerp(value, goal, 1 - Math.exp(-ratePerSecond * TICK_SECONDS));
}
