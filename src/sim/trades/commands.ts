import { z } from 'zod';

export const tradesCommandSchemas = [
  z.strictObject({ type: z.literal('buy'), item: z.string(), count: z.int().min(1) }),
] as const;
export type TradesCommand = z.output<(typeof tradesCommandSchemas)[number]>;
