import { z } from 'zod';
import { ELEMENTS } from './elements.ts';
import { degrees, name, positive, ticks } from './fields.ts';
import { baseStatsSchema } from './stats.ts';

export const MAX_RADIUS_METRES = 4;

/** A side of a body. Direction 0 is its front. */
export const arcSchema = z.strictObject({ widthDegrees: degrees, directionDegrees: degrees });
export type Arc = z.output<typeof arcSchema>;

/** What fighters and monsters have in common. */
export const bodySchema = z.strictObject({
  /** A folder in `assets/models/`. */
  model: name,
  radiusMetres: positive.max(MAX_RADIUS_METRES),
  heightMetres: positive,
  /** Any that is left out has its base from `stats.json`. */
  stats: baseStatsSchema,
  /** The share of damage resisted; below 0 is a weakness. */
  resistances: z.partialRecord(z.enum([...ELEMENTS, 'physical']), z.number()).default({}),
  invulnerableTicks: ticks.default(0),
  /** The side from which it can be hurt. */
  hurtArc: arcSchema.default({ widthDegrees: 360, directionDegrees: 0 }),
  /** How long a blow makes it flinch. */
  flinchTicks: ticks.min(1),
});
export type BodyRules = z.output<typeof bodySchema>;
