import { z } from 'zod';
import { TACTICS } from '../../content/companions.ts';
import { name } from '../../content/fields.ts';
import { HERO_KIND } from '../../content/load.ts';

/** Fighters go by their kinds. One that this build does not have is passed over. */
export const partyProgressSchema = z.strictObject({
  recruited: z.array(name).default([]),
  played: name.default(HERO_KIND),
  /** Those that the player has changed. */
  strategies: z.record(name, z.enum(TACTICS)).default({}),
});
