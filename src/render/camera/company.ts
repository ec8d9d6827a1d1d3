import { radians, wrapAngle } from '../../core/maths.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { Character, WorldState } from '../../sim/state.ts';
import { paceOf } from './framing.ts';

const NEAR_METRES = 4.5;
/** Someone this far to one side of the hero is not hidden by her. */
const CLEAR_METRES = 1.3;
const WIDEST_ANGLE = radians(40);
/** Nearer to dead ahead than this, they go to the right, as a target does. */
const DEAD_AHEAD = radians(3);
/** A share of a jog. Passers-by do not turn the view. */
const STILL_PACE = 0.05;

/** The turn that brings whoever the hero has stopped in front of out from behind her. */
export function turnToCompany({ village, characters }: WorldState, hero: Character, yaw: number): number {
  if (paceOf(hero) > STILL_PACE) return 0;
  const other = nearestOf(characters, hero, nearestOf(village.people, hero, undefined));
  if (!other) return 0;
  const bearing = wrapAngle(yawTowards(hero.position, other.position) - yaw);
  const clear = Math.min(Math.atan2(CLEAR_METRES, distance(hero.position, other.position)), WIDEST_ANGLE);
  if (Math.abs(bearing) >= clear) return 0;
  return bearing < DEAD_AHEAD ? bearing + clear : bearing - clear;
}

function nearestOf(people: readonly Character[], hero: Character, best: Character | undefined): Character | undefined {
  const { x, z } = hero.position;
  let nearest = best;
  for (let i = 0; i < people.length; i++) {
    const each = people[i];
    // Most are far off, and are passed over before any call that would put a number on the heap.
    const isNear = Math.abs(each.position.x - x) < NEAR_METRES && Math.abs(each.position.z - z) < NEAR_METRES;
    if (!isNear || each.membership === 'member' || paceOf(each) > STILL_PACE) continue;
    const least = nearest ? distance(hero.position, nearest.position) : NEAR_METRES;
    if (distance(hero.position, each.position) < least) nearest = each;
  }
  return nearest;
}
