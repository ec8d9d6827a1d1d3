import { z } from 'zod';

export const shrinesCommandSchemas = [z.strictObject({ type: z.literal('toCheckpoint') })] as const;
export type ShrinesCommand = z.output<(typeof shrinesCommandSchemas)[number]>;
