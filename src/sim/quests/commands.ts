import { z } from 'zod';

export const questsCommandSchemas = [z.strictObject({ type: z.literal('track'), quest: z.string() })] as const;
export type QuestsCommand = z.output<(typeof questsCommandSchemas)[number]>;
