import { z } from 'zod';

export const descentProgressSchema = z.strictObject({});
