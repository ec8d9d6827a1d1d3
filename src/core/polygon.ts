import { clamp, length2 } from './maths.ts';
import { copyVec, setVec, type Vec3, vec3 } from './vector.ts';

// Convex outlines seen from above, anticlockwise: their faces point up.

const ON_THE_LINE = 1e-7;

/** Twice the area of the triangle from `a` to `b` to a point: above 0 if the point is on the inner side. */
export function sideOf(a: Vec3, b: Vec3, x: number, z: number): number {
  return (b.z - a.z) * (x - a.x) - (b.x - a.x) * (z - a.z);
}

export function outlineContains(corners: readonly Vec3[], x: number, z: number): boolean {
  for (let i = 0, last = corners.length - 1; i < corners.length; last = i++) {
    if (sideOf(corners[last], corners[i], x, z) < -ON_THE_LINE) return false;
  }
  return true;
}

export function outlineArea(corners: readonly Vec3[]): number {
  let doubled = 0;
  for (let i = 2; i < corners.length; i++) doubled += sideOf(corners[0], corners[i - 1], corners[i].x, corners[i].z);
  return doubled / 2;
}

/** Sets `out` to the point between `a` and `b` that is nearest to `x, z`, at height 0, and returns how far it is. */
export function nearestOnSide(out: Vec3, a: Vec3, b: Vec3, x: number, z: number): number {
  const alongX = b.x - a.x;
  const alongZ = b.z - a.z;
  const share = clamp(((x - a.x) * alongX + (z - a.z) * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
  setVec(out, a.x + alongX * share, 0, a.z + alongZ * share);
  return length2(out.x - x, out.z - z);
}

const onSide = vec3();

/** Sets `out` to the point of an outline's area that is nearest to `x, z`, at height 0. */
export function nearestInOutline(out: Vec3, corners: readonly Vec3[], x: number, z: number): Vec3 {
  setVec(out, x, 0, z);
  let best = Infinity;
  for (let i = 0, last = corners.length - 1; i < corners.length; last = i++) {
    if (sideOf(corners[last], corners[i], x, z) >= -ON_THE_LINE) continue;
    const metres = nearestOnSide(onSide, corners[last], corners[i], x, z);
    if (metres >= best) continue;
    best = metres;
    copyVec(out, onSide);
  }
  return out;
}
