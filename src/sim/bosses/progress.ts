import { z } from 'zod';

export const bossesProgressSchema = z.strictObject({});
