import { z } from 'zod';

export const questsProgressSchema = z.strictObject({});
