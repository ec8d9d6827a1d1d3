import { radians, wrapAngle } from '../../core/maths.ts';
import { isWithin } from '../../core/unboxed.ts';
import { flatDistance, type Vec3, yawTowards } from '../../core/vector.ts';
import { markedProp } from '../../sim/props/state.ts';
import type { Character, WorldState } from '../../sim/state.ts';
import { paceOf } from './framing.ts';

const NEAR_METRES = 4.5;
/** What she stands on, or is a storey from, is not hidden by her. */
const APART_METRES = { least: 0.6, rise: 2 };
/** Something this far to one side of the hero is not hidden by her. */
const CLEAR_METRES = 1.3;
const WIDEST_ANGLE = radians(40);
/** Nearer to dead ahead than this, it goes to the right, as a target does. */
const DEAD_AHEAD = radians(3);
/** A share of a jog. Passers-by do not turn the view. */
const STILL_PACE = 0.05;

/** The turn that brings whoever or whatever the hero has stopped in front of out from behind her. */
export function turnToCompany(state: WorldState, hero: Character, yaw: number): number {
  if (paceOf(hero) > STILL_PACE) return 0;
  const { position } = hero;
  const place =
    thingBefore(state, position) ??
    nearestOf(state.characters, position, nearestOf(state.village.people, position, undefined));
  if (!place) return 0;
  const bearing = wrapAngle(yawTowards(position, place) - yaw);
  const clear = Math.min(Math.atan2(CLEAR_METRES, flatDistance(position, place)), WIDEST_ANGLE);
  if (Math.abs(bearing) >= clear) return 0;
  return bearing < DEAD_AHEAD ? bearing + clear : bearing - clear;
}

/** The fixture that she could use, or the prop that her skills aim at. A gate is too large to hide. */
function thingBefore(state: WorldState, hero: Vec3): Vec3 | undefined {
  if (state.party.promptId !== 0) return undefined;
  const fixture = state.promptIndex < 0 ? undefined : state.fixtures[state.promptIndex];
  const place = fixture && fixture.rules.kind !== 'gate' ? fixture.position : markedProp(state)?.position;
  if (!place || Math.abs(place.y - hero.y) > APART_METRES.rise) return undefined;
  return isWithin(place, hero, NEAR_METRES) && !isWithin(place, hero, APART_METRES.least) ? place : undefined;
}

function nearestOf(people: readonly Character[], hero: Vec3, best: Vec3 | undefined): Vec3 | undefined {
  let nearest = best;
  for (let i = 0; i < people.length; i++) {
    const { position, membership } = people[i];
    if (!isWithin(position, hero, NEAR_METRES) || membership === 'member' || paceOf(people[i]) > STILL_PACE) continue;
    if (!nearest || flatDistance(hero, position) < flatDistance(hero, nearest)) nearest = position;
  }
  return nearest;
}
