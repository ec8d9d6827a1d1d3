import { z } from 'zod';

export const descentCommandSchemas = [z.strictObject({ type: z.literal('roll') })] as const;
export type DescentCommand = z.output<(typeof descentCommandSchemas)[number]>;
