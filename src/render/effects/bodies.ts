import { length2 } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { lerpVec, type Vec3 } from '../../core/vector.ts';
import type { Actor } from '../../sim/state.ts';
import type { Ink } from './paint/inks.ts';

/** Effects on a body are drawn for one whose half-height and radius add up to this. */
const STANDARD_BULK_METRES = 1.1;
const BUBBLE_ROOM = 1.1;

/** Shares of a body's height. */
export const FEET = 0;
export const MIDDLE = 0.5;

export function bodyScale({ rules }: Actor): number {
  return (rules.heightMetres / 2 + rules.radiusMetres) / STANDARD_BULK_METRES;
}

/** A point on a body's upright axis, from 0 at the feet to 1 at the top, between two ticks. */
export function pointOn(out: Vec3, actor: Actor, heightShare: number, alpha = 1): Vec3 {
  lerpVec(out, actor.previousPosition, actor.position, alpha);
  out.y += actor.rules.heightMetres * heightShare;
  return out;
}

/** The radius of a bubble round a body. */
export function bubbleMetres({ rules }: Actor): number {
  return length2(rules.heightMetres / 2, rules.radiusMetres) * BUBBLE_ROOM;
}

export function inkOf({ element }: Actor): Ink {
  return element ?? 'earth';
}

/** A point on a body's axis, moved out by so many of its radii along a turn from its front. */
export function pointBeside(out: Vec3, actor: Actor, heightShare: number, radii: number, alpha = 1, turn = 0): Vec3 {
  pointOn(out, actor, heightShare, alpha);
  out.x += Math.sin(actor.yaw + turn) * actor.rules.radiusMetres * radii;
  out.z += Math.cos(actor.yaw + turn) * actor.rules.radiusMetres * radii;
  return out;
}

export function shieldOf(out: Vec3, actor: Actor, alpha = 1): Vec3 {
  return pointBeside(out, actor, MIDDLE, 1, alpha);
}

/** How many ticks of its move a body has played, between two ticks. Hit-stop holds it. */
export function moveTicks({ action, hitStopTicksLeft }: Actor, alpha: number): number {
  return Math.max(action.frame - 1 + (hitStopTicksLeft > 0 ? 1 : alpha), 0);
}

/** The game time at which something that has lasted `ticks` began. */
export function secondsSince(tick: number, ticks: number): number {
  return (tick - 1 - ticks) * TICK_SECONDS;
}
