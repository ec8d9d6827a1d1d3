import { z } from 'zod';
import { amount, positive, ticks } from '../fields.ts';

/** `assets/data/villagers/KIND.json`. Its model is `models/KIND`, and its name is `villager.KIND` in the strings. */
export const villagerSchema = z.strictObject({
  /** To the top of the head or the hat, where the name floats. */
  heightMetres: positive.max(3),
  strollMetresPerSecond: positive.max(3).default(1.1),
  /** What the prompt offers. An animal has `none`, and no name. */
  deed: z.enum(['talk', 'smithy', 'bench', 'shop', 'none']).default('talk'),
  /** How near one must be to speak: further across a counter or an anvil. */
  talkMetres: positive.max(5).default(2.4),
  /** How long its clip `work` takes, and the ticks of it at which its `sound` is heard. */
  work: z
    .strictObject({
      ticks: ticks.min(1).default(300),
      beats: z.array(ticks).max(32).default([]),
      /** Where the blows land: metres ahead, and up. */
      at: z.tuple([amount, amount]).default([0.75, 0]),
      sound: z.enum(['anvil', 'stone']).default('anvil'),
    })
    .prefault({}),
  /** The pitch of its greeting, as a multiple of a middling voice. */
  voice: positive.min(0.4).max(2.5).default(1),
});
export type VillagerRules = z.output<typeof villagerSchema>;

export interface VillageContent {
  villagers: ReadonlyMap<string, VillagerRules>;
  /** Those whose deed is `none`. They live by the same rules, but nobody speaks to them. */
  animals: ReadonlyMap<string, VillagerRules>;
}
