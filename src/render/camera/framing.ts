import { planOf } from '../../content/floor-plan.ts';
import { heightAt } from '../../content/heightfield.ts';
import { clamp, length2, radians, smoothstep, wrapAngle } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { isWithin } from '../../core/unboxed.ts';
import { flatDistance, yawTowards } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, type Character, type WorldState } from '../../sim/state.ts';
import { slopeOfStairs } from './indoors.ts';
import type { Pose } from './pose.ts';

// Where the camera would like to be. Nothing here has memory; the camera eases towards these answers.

/** A target this far to one side of the hero is not hidden by her. */
const CLEAR_OF_HERO_METRES = 1.9;
const THREE_QUARTER_ANGLE = radians(60);
/** Beyond this, the target would stand between the camera and the hero. */
const WIDEST_ANGLE = radians(100);
/** Nearer to dead ahead than this, the target goes to the right, on the side that shows the sword arm. */
const DEAD_AHEAD = radians(8);
/** The share of the half-width of the screen that the target stays within. */
const SAFE_SCREEN_SHARE = { usual: 0.6, giant: 0.3 };
/** Right under a flier, or over it, its bearing would spin the view. */
const OVERHEAD = { withinMetres: 4, byMetres: 2.5 };
const FLED_METRES = 4.5;
/** An enemy counts in full within the first distance, and less and less out to the second. */
const CROWD_METRES = { near: 6, far: 18 };
const FULL_CROWD = 5.5;
/** A near enemy leaves the picture as its metres behind her and to one side add up from the first sum to the second. */
const FRINGE_METRES = { within: 6.5, from: 1.9, to: 4.2 };
const SLOPE_SPAN_METRES = 4;
const STEEPEST_SLOPE = radians(30);
/** Land is felt for at these shares of the boom, and cleared by this much. */
const HILLSIDE = { shares: [0.25, 0.45, 0.7], clearMetres: 1.1 };
/** The boom rides this far over a slope by itself. A steeper one than `wall` cannot be looked over, and is turned from. */
const CRANE = { ridden: radians(6), level: radians(8), most: radians(60), wall: radians(76) };
const FACE_PITCH = { up: radians(-11), down: radians(30), over: radians(12) };

/** The enemy worth framing: the one locked on to, or a boss, or else the one being fought unless she is running from it. */
export function framedTarget(state: WorldState, hero: Character, boss: Actor | undefined): Actor | undefined {
  if (hero.state === 'climb') return undefined;
  const target = actorById(state, hero.targetId);
  if (boss && (!hero.lockedOn || target === boss)) return isOverhead(hero, boss) ? undefined : boss;
  if (hero.lockedOn) return target;
  return target && hero.battleTicksLeft > 0 && !isFleeing(hero, target) ? target : undefined;
}

function isOverhead({ position }: Character, boss: Actor): boolean {
  return (
    flatDistance(position, boss.position) < OVERHEAD.withinMetres &&
    Math.abs(boss.position.y - position.y) > OVERHEAD.byMetres
  );
}

/** A dash through it is no flight. */
function isFleeing({ position, velocity, action }: Character, target: Actor): boolean {
  const closing = velocity.x * (target.position.x - position.x) + velocity.z * (target.position.z - position.z);
  return closing < 0 && !action.move && flatDistance(position, target.position) > FLED_METRES;
}

/** Where in the picture a target belongs: anywhere, also out from behind the hero, or near the middle. */
export type Placing = 'inView' | 'unhidden' | 'giant';

/** The turn that brings the target to its place in the picture. */
export function turnToFrame(pose: Pose, halfWidth: number, hero: Character, target: Actor, placing: Placing): number {
  const unhide = placing === 'unhidden';
  const metres = Math.max(flatDistance(hero.position, target.position), 0.1);
  const bearing = wrapAngle(yawTowards(hero.position, target.position) - pose.yaw);
  const safeAngle = halfWidth * (placing === 'giant' ? SAFE_SCREEN_SHARE.giant : SAFE_SCREEN_SHARE.usual);
  // The sine rule, in the triangle of camera, hero and target.
  const sine = (pose.distanceMetres * Math.sin(safeAngle)) / metres;
  const widest = Math.min(safeAngle + Math.asin(Math.min(sine, 1)), WIDEST_ANGLE);
  const clear = Math.min(Math.asin(Math.min(CLEAR_OF_HERO_METRES / metres, 1)), THREE_QUARTER_ANGLE);
  const side = unhide && bearing < DEAD_AHEAD ? -1 : Math.sign(bearing);
  return bearing - side * clamp(bearing * side, unhide ? clear : 0, widest);
}

/** From 0 in a duel to 1 in a throng, which needs a higher and wider view. */
export function crowding({ monsters }: WorldState, hero: Character): number {
  let count = 0;
  for (let i = 0; i < monsters.length && count < FULL_CROWD; i++) {
    const { engaged, state, position } = monsters[i];
    if (engaged && state !== 'dead')
      count += smoothstep(CROWD_METRES.far, CROWD_METRES.near, flatDistance(position, hero.position));
  }
  return smoothstep(1, FULL_CROWD, count);
}

/** From 0 to 1: how far towards the picture's sides or foot the nearby enemies stand, as after a dash through them. */
export function straying({ monsters }: WorldState, hero: Character, yaw: number): number {
  const { x, z } = hero.position;
  let metres = 0;
  for (let i = 0; i < monsters.length && metres < FRINGE_METRES.to; i++) {
    const { engaged, state, position } = monsters[i];
    if (!engaged || state === 'dead' || !isWithin(position, hero.position, FRINGE_METRES.within)) continue;
    const behind = (x - position.x) * Math.sin(yaw) + (z - position.z) * Math.cos(yaw);
    const aside = (x - position.x) * Math.cos(yaw) - (z - position.z) * Math.sin(yaw);
    metres = Math.max(metres, behind + Math.abs(aside));
  }
  return smoothstep(FRINGE_METRES.from, FRINGE_METRES.to, metres);
}

/** How steeply the land rises along the view, in radians; 0 when the hero stands on something above it. */
export function slopeAlong({ level }: GameView, { position }: Character, yaw: number): number {
  const { heightfield, landscape } = level;
  if (landscape.interior) return slopeOfStairs(planOf(landscape.interior), position, yaw);
  if (position.y - heightAt(heightfield, position.x, position.z) > 2) return 0;
  const x = Math.sin(yaw) * SLOPE_SPAN_METRES;
  const z = Math.cos(yaw) * SLOPE_SPAN_METRES;
  const rise =
    heightAt(heightfield, position.x + x, position.z + z) - heightAt(heightfield, position.x - x, position.z - z);
  return clamp(Math.atan2(rise, 2 * SLOPE_SPAN_METRES), -STEEPEST_SLOPE, STEEPEST_SLOPE);
}

/** How much more the view must look down for its boom to clear the land behind the hero. */
export function craneOverLand({ level }: GameView, { focus, yaw, pitch, distanceMetres }: Pose): number {
  let gradient = 0;
  for (let i = 0; i < HILLSIDE.shares.length; i++) {
    const metres = distanceMetres * HILLSIDE.shares[i];
    const land = heightAt(level.heightfield, focus.x - Math.sin(yaw) * metres, focus.z - Math.cos(yaw) * metres);
    gradient = Math.max(gradient, (land + HILLSIDE.clearMetres - focus.y) / metres);
  }
  const angle = Math.atan(gradient);
  const missing = Math.min(angle - CRANE.ridden, CRANE.most) - Math.max(pitch, CRANE.level);
  return Math.max(missing, 0) * smoothstep(CRANE.wall, CRANE.most + CRANE.ridden, angle);
}

/** The hero's pace as a share of her jog, at most 1. */
export function paceOf({ velocity, rules }: Character): number {
  return Math.min(length2(velocity.x, velocity.z) / rules.speeds.jog, 1);
}

/** Climbing, other than the moment that a vault takes. */
export function isOnFace({ state, traversal }: Character): boolean {
  return state === 'climb' && traversal.feat !== 'vault';
}

/** A climber's view looks up or down the way that she is going, and levels out as she goes over the top. */
export function pitchOnFace({ position, previousPosition, traversal, rules }: Character): number {
  if (traversal.feat === 'mantle') return FACE_PITCH.over;
  const rise = clamp(((position.y - previousPosition.y) * TICKS_PER_SECOND) / rules.climb.metresPerSecond, -1, 1);
  return rise > 0 ? rise * FACE_PITCH.up : -rise * FACE_PITCH.down;
}
