import { z } from 'zod';

export const partyProgressSchema = z.strictObject({});
