import { lerpVec, type Vec3 } from '../../core/vector.ts';
import type { Actor } from '../../sim/state.ts';

/** Effects on a body are drawn for one whose half-height and radius add up to this. */
const STANDARD_BULK_METRES = 1.1;

export function bodyScale({ rules }: Actor): number {
  return (rules.heightMetres / 2 + rules.radiusMetres) / STANDARD_BULK_METRES;
}

/** A point on a body's upright axis, from 0 at the feet to 1 at the top, between two ticks. */
export function pointOn(out: Vec3, actor: Actor, heightShare: number, alpha = 1): Vec3 {
  lerpVec(out, actor.previousPosition, actor.position, alpha);
  out.y += actor.rules.heightMetres * heightShare;
  return out;
}
