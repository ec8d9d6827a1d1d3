import { z } from 'zod';
import { positive } from './fields.ts';

/** The shape and dressing of a level: everything that the bake turns into heights, solids and scenery. */
export const landscapeSchema = z.strictObject({
  /** The side of the square, centred on the origin. */
  sizeMetres: positive.max(2048),
  /** The height of the water's surface. */
  waterLevelMetres: z.number(),
});
export type Landscape = z.output<typeof landscapeSchema>;
