import { z } from 'zod';

export const partyCommandSchemas = [
  z.strictObject({ type: z.literal('strategy'), id: z.int(), strategy: z.enum(['playable', 'idle']) }),
] as const;
export type PartyCommand = z.output<(typeof partyCommandSchemas)[number]>;
