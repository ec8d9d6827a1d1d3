import { z } from 'zod';
import { name } from '../../content/fields.ts';

const MOST_SHRINES = 100;

export const shrinesProgressSchema = z.strictObject({
  /** The names of the levels whose sigils have been taken, in that order. */
  cleared: z.array(name).max(MOST_SHRINES).default([]),
  /** By level: the id of the furthest checkpoint reached. Clearing a shrine forgets it. */
  checkpoints: z.record(name, name).default({}),
});
