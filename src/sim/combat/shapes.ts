import type { StrikeRules } from '../../content/moves.ts';
import { angleBetween, atan2, radians } from '../../core/maths.ts';
import { flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Actor } from '../state.ts';
import { chestHeight } from './damage.ts';

/** How far a blow reaches above the attacker's head and below its feet. */
const VERTICAL_REACH_METRES = 0.8;

const eye = vec3();
const mark = vec3();

export function chestOf(actor: Actor, out: Vec3): Vec3 {
  return setVec(out, actor.position.x, chestHeight(actor), actor.position.z);
}

/** The distance from one's middle to the other's side, seen from above: what ranges are measured in. */
export function gapTo(actor: Actor, target: Actor): number {
  return flatDistance(actor.position, target.position) - target.rules.radiusMetres;
}

/** Whether any of a body is between two heights. */
export function spansHeights({ position, rules }: Actor, low: number, high: number): boolean {
  return position.y <= high && position.y + rules.heightMetres >= low;
}

/** Whether a blow from one could reach the other's height. */
export function isLevelWith({ position, rules }: Actor, target: Actor): boolean {
  return spansHeights(
    target,
    position.y - VERTICAL_REACH_METRES,
    position.y + rules.heightMetres + VERTICAL_REACH_METRES,
  );
}

/** Whether a strike's fan touches any of a body, walls aside. */
export function fanTouches(actor: Actor, { rangeMetres, arcDegrees }: StrikeRules, target: Actor): boolean {
  if (gapTo(actor, target) > rangeMetres || !isLevelWith(actor, target)) return false;
  const halfWidth = atan2(target.rules.radiusMetres, flatDistance(actor.position, target.position));
  return angleBetween(yawTowards(actor.position, target.position), actor.yaw) <= radians(arcDegrees) / 2 + halfWidth;
}

/** Whether nothing solid lies between a point and a body's chest or head. */
export function isExposed({ terrain }: Battlefield, from: Vec3, target: Actor): boolean {
  if (terrain.sweep(from, chestOf(target, mark), 0) === 1) return true;
  mark.y = target.position.y + target.rules.heightMetres;
  return terrain.sweep(from, mark, 0) === 1;
}

export function hasLineOfSight(field: Battlefield, actor: Actor, target: Actor): boolean {
  return isExposed(field, chestOf(actor, eye), target);
}
