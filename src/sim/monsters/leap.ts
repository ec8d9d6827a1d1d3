import { releaseFrame } from '../../content/moves.ts';
import { clamp } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { flatDistance } from '../../core/vector.ts';
import type { Monster } from '../state.ts';

/** One that a wall has held up flies no faster than this, against its longest leap, to make the way up. */
const CATCH_UP_SCALE = 1.5;

/** Whether a monster is in the air by a leap of its own. */
export function isLeaping({ action: { move, stage, frame } }: Monster): boolean {
  return move?.leap !== undefined && stage === 'active' && frame < releaseFrame(move);
}

/** Sets the level velocity that brings a leaper to its aim as the flight ends, over the next `frames` of its move. */
export function bound({ action: { move, frame, aim }, position, velocity }: Monster, frames: number): void {
  const metres = flatDistance(position, aim);
  if (!move?.leap || metres === 0) {
    velocity.x = velocity.z = 0;
    return;
  }
  const share = Math.min(
    frames / (releaseFrame(move) - frame),
    (CATCH_UP_SCALE * move.leap.maxMetres * frames) / move.activeTicks / metres,
    1,
  );
  velocity.x = (aim.x - position.x) * share * TICKS_PER_SECOND;
  velocity.z = (aim.z - position.z) * share * TICKS_PER_SECOND;
}

/** How high its leap has lifted it. */
export function leapMetres({ action: { move, frame } }: Monster): number {
  if (!move?.leap) return 0;
  const share = clamp((frame - move.windUpTicks) / move.activeTicks, 0, 1);
  return 4 * move.leap.heightMetres * share * (1 - share);
}
