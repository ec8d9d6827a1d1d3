import { z } from 'zod';

export const itemsProgressSchema = z.strictObject({});
