import type { Arc } from '../../content/body.ts';
import type { StrikeRules } from '../../content/moves.ts';
import { angleBetween, atan2, clamp, cos, length2, radians, sin } from '../../core/maths.ts';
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

/** Whether a point lies on one side of a body. */
export function isInArc({ position, yaw }: Actor, { widthDegrees, directionDegrees }: Arc, point: Vec3): boolean {
  if (widthDegrees === 360) return true;
  return angleBetween(yawTowards(position, point), yaw + radians(directionDegrees)) <= radians(widthDegrees) / 2;
}

/** Whether a lane from a point along a yaw touches any of a body, seen from above. */
export function laneTouches(
  from: Vec3,
  yaw: number,
  lengthMetres: number,
  halfWidthMetres: number,
  target: Actor,
): boolean {
  const { position, rules } = target;
  const x = position.x - from.x;
  const z = position.z - from.z;
  const along = x * sin(yaw) + z * cos(yaw);
  const aside = Math.abs(x * cos(yaw) - z * sin(yaw));
  return length2(along - clamp(along, 0, lengthMetres), Math.max(aside - halfWidthMetres, 0)) <= rules.radiusMetres;
}

/** Whether a strike's fan or lane touches any of a body, walls aside. */
export function fanTouches(actor: Actor, strike: StrikeRules, target: Actor): boolean {
  const { rangeMetres, arcDegrees, widthMetres } = strike;
  if (!isLevelWith(actor, target)) return false;
  const yaw = actor.yaw + radians(strike.directionDegrees);
  if (widthMetres) return laneTouches(actor.position, yaw, rangeMetres, widthMetres / 2, target);
  if (gapTo(actor, target) > rangeMetres) return false;
  const halfWidth = atan2(target.rules.radiusMetres, flatDistance(actor.position, target.position));
  return angleBetween(yawTowards(actor.position, target.position), yaw) <= radians(arcDegrees) / 2 + halfWidth;
}

/** The turn from straight ahead of one among several that are fanned out. A whole circle is shared evenly. */
export function fannedYaw(spreadDegrees: number, count: number, rank: number): number {
  if (count === 1) return 0;
  return radians(spreadDegrees) * (spreadDegrees === 360 ? rank / count : rank / (count - 1) - 0.5);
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
