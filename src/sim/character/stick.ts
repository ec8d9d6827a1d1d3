import { atan2, length2 } from '../../core/maths.ts';
import type { Intent } from '../intent.ts';

const RESTING = 0.05;

/** How far the move is pushed, from 0 to 1. */
export function pushOf({ moveX, moveZ }: Intent): number {
  const push = length2(moveX, moveZ);
  return push < RESTING ? 0 : Math.min(push, 1);
}

/** Where the move points, or `otherwise` while it rests. */
export function headingOf(intent: Intent, otherwise: number): number {
  return pushOf(intent) > 0 ? atan2(intent.moveX, intent.moveZ) : otherwise;
}
