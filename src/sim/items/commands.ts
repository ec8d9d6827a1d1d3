import { z } from 'zod';
import { SLOTS } from '../../content/items/item.ts';
import { MAX_COUNT, rewardSchema } from '../../content/items/reward.ts';

const item = z.string().max(100);

export const itemsCommandSchemas = [
  z.strictObject({ type: z.literal('give'), item, count: z.int().min(1).max(MAX_COUNT) }),
  z.strictObject({ type: z.literal('grant'), reward: rewardSchema }),
  z.strictObject({ type: z.literal('equip'), uid: z.int() }),
  z.strictObject({ type: z.literal('unequip'), slot: z.enum(SLOTS) }),
  z.strictObject({ type: z.literal('useItem'), item }),
  z.strictObject({ type: z.literal('setQuickSlot'), slot: z.int().min(0).max(1), item: item.nullable() }),
  /** Takes the "new" mark off the bag's entries with these keys. */
  z.strictObject({ type: z.literal('markSeen'), keys: z.array(item).max(20_000) }),
] as const;
export type ItemsCommand = z.output<(typeof itemsCommandSchemas)[number]>;
