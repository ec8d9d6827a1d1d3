import { clamp } from '../../core/maths.ts';
import { copyVec, distance, flatDistance, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';

/** A metre of height counts for this many across, so that the way under a bridge is not taken for the way over it. */
const HEIGHT_WEIGHT = 2;
/** This much height counts for nothing, since a stretch is straight and the ground under it is not. */
const LEVEL_METRES = 1.5;

const foot = vec3();

export function lengthOf(points: readonly Vec3[]): number {
  let metres = 0;
  for (let i = 1; i < points.length; i++) metres += distance(points[i - 1], points[i]);
  return metres;
}

/** Sets `foot` to the point nearest to a position on the stretch that starts at `index`, and returns how far off it is. */
function dropFoot(points: readonly Vec3[], index: number, position: Vec3): number {
  const from = points[index];
  const to = points[Math.min(index + 1, points.length - 1)];
  const x = to.x - from.x;
  const z = to.z - from.z;
  const share = clamp(((position.x - from.x) * x + (position.z - from.z) * z) / (x * x + z * z || 1), 0, 1);
  lerpVec(foot, from, to, share);
  return flatDistance(foot, position) + Math.max(Math.abs(foot.y - position.y) - LEVEL_METRES, 0) * HEIGHT_WEIGHT;
}

/**
 * Cuts off the trail behind the point nearest to a position, among its first `stretches`.
 * Returns false, and cuts nothing, if that point is more than `withinMetres` away.
 */
export function trim(points: Vec3[], position: Vec3, stretches: number, withinMetres: number): boolean {
  let nearest = -1;
  let least = withinMetres;
  for (let index = 0; index < Math.min(stretches, points.length); index++) {
    const metres = dropFoot(points, index, position);
    if (metres > least) continue;
    nearest = index;
    least = metres;
  }
  if (nearest < 0) return false;
  dropFoot(points, nearest, position);
  copyVec(points[nearest], foot);
  points.copyWithin(0, nearest);
  points.length -= nearest;
  return true;
}
