import { z } from 'zod';
import type { Biome, Landscape } from './landscape.ts';
import { regionAt } from './regions.ts';

/** A level that has a climate has days, nights and showers. */
export const climateSchema = z.strictObject({
  /** Above this height, rain falls as snow. */
  snowLineMetres: z.number().default(1000),
});

/** The biome sets the air over a place: it never rains on `desert`, and `highland` has storms. */
export function biomeAt(landscape: Landscape, x: number, z: number): Biome {
  return regionAt(landscape, x, z)?.biome ?? 'meadow';
}
