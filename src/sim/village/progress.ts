import { z } from 'zod';

export const villageProgressSchema = z.strictObject({});
