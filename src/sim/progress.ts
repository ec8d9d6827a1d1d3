import { z } from 'zod';
import { amount } from '../content/fields.ts';
import { weatherSchema } from './world/weather.ts';

/** What outlasts a level. Every field has a default, so that a new game is `{}`. */
export const progressSchema = z.strictObject({
  coins: amount.default(0),
  weather: weatherSchema.prefault({}),
  /** As `level/id`. */
  openedChests: z.array(z.string()).default([]),
});
export type Progress = z.output<typeof progressSchema>;
