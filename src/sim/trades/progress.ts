import { z } from 'zod';

export const tradesProgressSchema = z.strictObject({});
