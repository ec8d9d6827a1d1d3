import { z } from 'zod';

export const shrinesProgressSchema = z.strictObject({});
