import { z } from 'zod';

/** Beyond any level and its backdrop. */
export const FARTHEST_METRES = 4000;

/** The building blocks that the schemas share. */
export const name = z.string().regex(/^[a-z][a-zA-Z0-9-]*$/, 'Use letters, digits and hyphens, starting in lower case');
export const positive = z.number().positive();
export const amount = z.number().min(0);
export const ticks = z.int().min(0).max(216_000);
export const degrees = z.number().min(0).max(360);
export const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as #rrggbb');
const coordinate = z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES);
/** `[x, z]` in metres from the level's centre. */
export const place = z.tuple([coordinate, coordinate]);
/** `[x, y, z]` in metres, where y is up. */
export const point = z.tuple([coordinate, coordinate, coordinate]);
export const triple = z.tuple([z.number(), z.number(), z.number()]);

export function range(bound: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> {
  return z.tuple([bound, bound]).refine(([min, max]) => min <= max, 'Write the smaller number first');
}
/** Where a placed thing stands, and which way it looks. */
export const facing = {
  /** `[x, z]` in metres from the level's centre. */
  at: place,
  /** 0 faces +z, and 90 faces +x. */
  yawDegrees: z.number().default(0),
};
/** How far above the terrain a thing stands. */
export const elevation = amount.max(FARTHEST_METRES).default(0);
