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

/** Whether `distanceOutside` is at most the margin. It is written out, so that no fraction is boxed on every tick. */
export function isInArea({ at, to = at, radiusMetres }: Area, x: number, z: number, marginMetres = 0): boolean {
  const alongX = to[0] - at[0];
  const alongZ = to[1] - at[1];
  const share = ((x - at[0]) * alongX + (z - at[1]) * alongZ) / (alongX * alongX + alongZ * alongZ || 1);
  const along = Math.min(Math.max(share, 0), 1);
  const offX = x - (at[0] + alongX * along);
  const offZ = z - (at[1] + alongZ * along);
  return Math.sqrt(offX * offX + offZ * offZ) - radiusMetres <= marginMetres;
}

export function isInAny(areas: readonly Area[], x: number, z: number): boolean {
  for (let i = 0; i < areas.length; i++) if (isInArea(areas[i], x, z)) return true;
  return false;
}
