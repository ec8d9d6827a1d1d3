import { distanceOutside, isInAny, isInArea } from './area.ts';
import type { Biome, Landscape, Region } from './landscape.ts';

/** Metres outside a region's own disc and the areas that it `also` covers; negative within. */
export function distanceOutsideRegion(region: Region, x: number, z: number): number {
  let least = distanceOutside(region, x, z);
  for (let i = 0; i < region.also.length; i++) least = Math.min(least, distanceOutside(region.also[i], x, z));
  return least;
}

/** The last region in the list that covers a place, or else the first. A level may have none. */
export function regionAt({ regions }: Pick<Landscape, 'regions'>, x: number, z: number): Region | undefined {
  for (let i = regions.length - 1; i > 0; i--)
    if (isInArea(regions[i], x, z) || isInAny(regions[i].also, x, z)) return regions[i];
  return regions[0];
}

/** The biome sets the air over a place: it never rains on `desert`, and `highland` has storms. */
export function biomeAt(landscape: Landscape, x: number, z: number): Biome {
  return regionAt(landscape, x, z)?.biome ?? 'meadow';
}
