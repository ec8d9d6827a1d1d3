import { z } from 'zod';

export const questsCommandSchemas = [
  /** Shows a quest's goal on the HUD and the map, or with `null`, none. */
  z.strictObject({ type: z.literal('track'), quest: z.string().nullable() }),
  /** Goes on to a dialogue's next line, or ends it after the last. */
  z.strictObject({ type: z.literal('nextLine') }),
  /** Goes on to a dialogue's choices, or to its end if it has none. */
  z.strictObject({ type: z.literal('skipLines') }),
  z.strictObject({ type: z.literal('answer'), choice: z.string() }),
] as const;
export type QuestsCommand = z.output<(typeof questsCommandSchemas)[number]>;
