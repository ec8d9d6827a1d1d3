import { z } from 'zod';

export const propsProgressSchema = z.strictObject({});
