import { z } from 'zod';
import { name } from '../fields.ts';

/** The most of one thing that is given or asked for at once. */
export const MAX_COUNT = 9999;
const MAX_AMOUNT = 1_000_000;

const amount = z.int().min(0).max(MAX_AMOUNT).optional();
const counts = z.record(name, z.int().min(1).max(MAX_COUNT)).optional();

/** What a trade or an errand takes. `items` maps ids to counts. */
export const costSchema = z.strictObject({ coins: amount, items: counts });
export type Cost = z.output<typeof costSchema>;

/** What a chest, a quest, a shrine or a fallen monster gives. */
export const rewardSchema = costSchema.extend({ experience: amount });
export type Reward = z.output<typeof rewardSchema>;
