import { z } from 'zod';
import { name } from '../../content/fields.ts';

export const bossesProgressSchema = z.strictObject({
  /** The species that have ever been beaten. */
  defeated: z.array(name).default([]),
});
