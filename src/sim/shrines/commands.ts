import { z } from 'zod';

export const shrinesCommandSchemas = [
  /** Takes the party back to the latest checkpoint, and puts what is unsolved back as it began. */
  z.strictObject({ type: z.literal('toCheckpoint') }),
  /** Goes out by the shrine's gate, from anywhere in it. */
  z.strictObject({ type: z.literal('leaveShrine') }),
] as const;
export type ShrinesCommand = z.output<(typeof shrinesCommandSchemas)[number]>;
