import { clamp, length2, lerp } from '../core/maths.ts';
import type { Area } from './landscape.ts';

/** Where the nearest point of an area's spine is, from 0 at `at` to 1 at `to`. */
export function fractionAlong({ at, to }: Area, x: number, z: number): number {
  if (!to) return 0;
  const alongX = to[0] - at[0];
  const alongZ = to[1] - at[1];
  return clamp(((x - at[0]) * alongX + (z - at[1]) * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
}

/** Metres outside an area's edge; negative within. */
export function distanceOutside(area: Area, x: number, z: number): number {
  const { at, to = at } = area;
  const along = fractionAlong(area, x, z);
  return length2(x - lerp(at[0], to[0], along), z - lerp(at[1], to[1], along)) - area.radiusMetres;
}
