import { z } from 'zod';
import { amount, facing, name } from './fields.ts';

export const MAX_MONSTER_LEVEL = 90;

export const campSchema = z.strictObject({
  /** Unique in the level. A signal, a chest or a quest can wait for the camp to be cleared. */
  id: name,
  ...facing,
  /** Members stand evenly within this circle. */
  radiusMetres: amount.max(200).default(4),
  /** Raises its members' hit points, damage and loot. */
  level: z.int().min(1).max(MAX_MONSTER_LEVEL).default(1),
  /** Its members stand until they are struck, whatever their temper: a place to practise. */
  calm: z.boolean().default(false),
  members: z
    .array(
      z.strictObject({
        /** A file in `assets/data/species/`. */
        species: name,
        count: z.int().min(1).max(500).default(1),
        /** Larger and stronger, with its species' `elite` changes. */
        elite: z.boolean().default(false),
      }),
    )
    .min(1),
});
export type Camp = z.output<typeof campSchema>;
