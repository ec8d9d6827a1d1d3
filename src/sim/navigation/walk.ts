import { length2, lerp } from '../../core/maths.ts';
import { nearestInOutline, nearestOnSide, outlineContains, sideOf } from '../../core/polygon.ts';
import { setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Region } from './region.ts';
import type { Spot } from './surface.ts';

// Both walks pass from polygon to polygon through shared sides, so they can neither cross a wall nor change layer.
// They leave the spot's height as it was.

const MAX_REGIONS = 64;
/** A blocked walker is left this share of the way towards its polygon's middle, clear of rounding. */
const INSET = 1e-4;

/** Emptied after each use: one polygon left here would keep its whole navmesh alive. */
const open: (Region | null)[] = [];
const nearest = vec3();
const end = vec3();
const middle = vec3();

/** Takes a short step, sliding along any wall. */
export function slide(spot: Spot, x: number, z: number): void {
  const { position } = spot;
  if (outlineContains(spot.region.corners, x, z)) {
    position.x = x;
    position.z = z;
    return;
  }
  const stride = length2(x - position.x, z - position.z) + INSET;
  let best = Infinity;
  let count = 1;
  open[0] = spot.region;
  for (let next = 0; next < count && best > 0; next++) {
    const region = open[next] as Region;
    const { corners } = region;
    nearestInOutline(nearest, corners, x, z);
    const miss = length2(nearest.x - x, nearest.z - z);
    if (miss < best) {
      best = miss;
      spot.region = region;
      setVec(position, nearest.x, position.y, nearest.z);
    }
    for (let i = 0; i < corners.length && count < MAX_REGIONS; i++) {
      const other = region.through(i);
      if (!other || open.lastIndexOf(other, count - 1) >= 0) continue;
      if (nearestOnSide(nearest, corners[i], corners[(i + 1) % corners.length], x, z) <= stride) open[count++] = other;
    }
  }
  open.fill(null, 0, count);
  if (best > 0) inset(spot);
}

/** Walks a straight line until it arrives or meets a wall. Returns whether it arrived. */
export function trace(spot: Spot, x: number, z: number): boolean {
  const start = spot.position;
  setVec(end, x, 0, z);
  for (let crossed = 0; crossed < MAX_REGIONS; crossed++) {
    const { corners } = spot.region;
    if (outlineContains(corners, x, z)) {
      setVec(start, x, start.y, z);
      return true;
    }
    const side = exitSide(spot);
    const other = side < 0 ? null : spot.region.through(side);
    if (other) {
      spot.region = other;
      continue;
    }
    if (side >= 0) {
      const next = corners[(side + 1) % corners.length];
      const before = sideOf(corners[side], next, start.x, start.z);
      const share = before / (before - sideOf(corners[side], next, x, z));
      if (share > 0) setVec(start, lerp(start.x, x, share), start.y, lerp(start.z, z, share));
    }
    break;
  }
  nearestInOutline(nearest, spot.region.corners, start.x, start.z);
  setVec(start, nearest.x, start.y, nearest.z);
  inset(spot);
  return false;
}

/** The side through which the line from the spot to `end` leaves the spot's region, or -1. */
function exitSide({ region, position }: Spot): number {
  const { corners } = region;
  let wall = -1;
  for (let i = 0; i < corners.length; i++) {
    const a = corners[i];
    const b = corners[(i + 1) % corners.length];
    if (sideOf(a, b, end.x, end.z) >= 0 || sideOf(position, end, a.x, a.z) * sideOf(position, end, b.x, b.z) > 0)
      continue;
    if (region.through(i)) return i;
    wall = i;
  }
  return wall;
}

/** Moves a spot a hair towards the middle of its region, and returns its position. */
export function inset({ region, position }: Spot): Vec3 {
  region.findMiddle(middle);
  position.x = lerp(position.x, middle.x, INSET);
  position.z = lerp(position.z, middle.z, INSET);
  return position;
}
