import { z } from 'zod';

/** The building blocks that the schemas share. */
export const name = z.string().regex(/^[a-z][a-zA-Z0-9-]*$/, 'Use letters, digits and hyphens, starting in lower case');
export const positive = z.number().positive();
export const amount = z.number().min(0);
export const ticks = z.int().min(0).max(216_000);
export const degrees = z.number().min(0).max(360);
export const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as #rrggbb');
/** `[x, z]` in metres from the level's centre. */
export const place = z.tuple([z.number(), z.number()]);
export const triple = z.tuple([z.number(), z.number(), z.number()]);

export function range(bound: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> {
  return z.tuple([bound, bound]).refine(([min, max]) => min <= max, 'Write the smaller number first');
}
/** Where a placed thing stands, and which way it looks. */
export const facing = { at: place, yawDegrees: z.number().default(0) };
