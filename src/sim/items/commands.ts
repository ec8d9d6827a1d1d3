import { z } from 'zod';

export const itemsCommandSchemas = [
  z.strictObject({ type: z.literal('give'), item: z.string(), count: z.int().min(1) }),
] as const;
export type ItemsCommand = z.output<(typeof itemsCommandSchemas)[number]>;
