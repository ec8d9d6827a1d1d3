import { z } from 'zod';
import { amount, name, range } from '../fields.ts';

const whole = z.int().min(0).max(100_000);

const dropSchema = z.strictObject({
  chance: amount.max(1),
  count: range(z.int().min(1).max(99)).default([1, 1]),
  /** Nothing of a lower level drops it. */
  fromLevel: z.int().min(1).default(1),
});

/** What a monster or a chest may give. Each entry of `drops`, by item, is rolled by itself. */
export const lootSchema = z.strictObject({
  experience: whole.default(0),
  coins: range(whole).default([0, 0]),
  drops: z.record(name, dropSchema).default({}),
  /** And exactly one of these. */
  oneOf: z.array(name).default([]),
});
export type Loot = z.output<typeof lootSchema>;

/** `data/items/chests.json`: what a chest holds beside its coins, unless it has a `reward` of its own. */
export const chestsSchema = z.strictObject({
  /** A chest is of the last tier that its coins reach. */
  tiers: z.array(z.strictObject({ fromCoins: whole, level: z.int().min(1), loot: lootSchema })).min(1),
  /** Rolled as well, at the tier's `level`, by the id of the region that it stands in. */
  regions: z.record(name, lootSchema),
});
export type Chests = z.output<typeof chestsSchema>;

/** Every item that a table can give at a level. */
export function itemsIn({ drops, oneOf }: Loot, level = Infinity): string[] {
  return [...Object.keys(drops).filter((id) => drops[id].chance > 0 && drops[id].fromLevel <= level), ...oneOf];
}
