import { z } from 'zod';
import { name, place, positive } from '../fields.ts';

/** Where quests begin, and where a step is unless it says otherwise. */
export const HOME_LEVEL = 'island';

const placed = z.string().regex(/^[\w-]+\/[\w-]+$/, 'Write a placed thing as level/id');
const disc = z.strictObject({ at: place, metres: positive, level: name.default(HOME_LEVEL) });

/** All that is given must hold. But for `near` and `beyond`, what has once held always will. */
export const conditionSchema = z.strictObject({
  finished: name.optional(),
  /** A quest, and one of its steps or choices. */
  passed: z.tuple([name, name]).optional(),
  chose: z.tuple([name, name]).optional(),
  /** At least this many are cleared. */
  shrines: z.int().min(1).optional(),
  /** A boss's species. */
  defeated: name.optional(),
  recruited: name.optional(),
  /** A puzzle, a chest and a waystone. */
  solved: placed.optional(),
  opened: placed.optional(),
  awakened: placed.optional(),
  /** The hero is in that level, and inside or outside the circle. */
  near: disc.optional(),
  beyond: disc.optional(),
});
export type Condition = z.output<typeof conditionSchema>;
