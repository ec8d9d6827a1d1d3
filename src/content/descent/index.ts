import { z } from 'zod';
import { amount, name, positive, range } from '../fields.ts';
import { rewardSchema } from '../items/reward.ts';
import { BOON_RARITIES, type Power, powerSchema, type RunBoon, runBoonSchema, upgradeSchema } from './power.ts';

/** The level that the Descent is laid over. */
export const DESCENT_LEVEL = 'descent';

export const TILE_KINDS = ['boon', 'chest', 'rest', 'curse'] as const;
export type TileKind = (typeof TILE_KINDS)[number];

const share = amount.max(1);
const whole = z.int().min(0).max(1000);
const byId = <Schema extends z.ZodType>(schema: Schema) =>
  z.record(name, schema).transform((entries) => new Map(Object.entries(entries) as [string, z.output<Schema>][]));

/** In an elite pack, the first member is the elite. */
const packsSchema = z
  .array(z.strictObject({ fromDepth: z.int().min(1).default(1), members: z.array(name).min(1).max(8) }))
  .refine((packs) => packs.some(({ fromDepth }) => fromDepth === 1), 'At least one pack must be there from depth 1');
export type PackRules = z.output<typeof packsSchema>[number];

export const descentSchema = z.strictObject({
  walls: range(z.int().min(0).max(12)),
  foods: range(z.int().min(0).max(8)),
  foodHealShare: share,
  plainPacks: packsSchema,
  elitePacks: packsSchema,
  guardianEvery: z.int().min(1),
  /** They take turns. */
  guardians: z.array(name).min(1),
  /** Each floor raises the monsters' level by a share of their first strength, and multiplies their hit points and damage. */
  growth: z.strictObject({ levelShare: amount, hpScale: positive.max(2), damageScale: positive.max(2) }),
  embers: z.strictObject({
    monster: whole,
    elite: whole,
    guardian: whole,
    chest: whole,
    /** Each floor after the first adds this share to all of them. */
    sharePerFloor: amount,
    /** Added to the winnings of one who leaves between fights. */
    returnShare: amount,
  }),
  board: z.strictObject({
    /** Tiles of each kind come in these proportions. */
    tiles: z.record(z.enum(TILE_KINDS), z.int().min(1).max(20)),
    restHealShare: share,
    /** A chest holds one of those whose depth has been reached. */
    chests: z.array(z.strictObject({ fromDepth: z.int().min(1).default(1), reward: rewardSchema })),
  }),
  offerWeights: z.record(z.enum(BOON_RARITIES), positive),
  upgrades: byId(upgradeSchema),
});

export const boonsSchema = byId(runBoonSchema);
export const cursesSchema = byId(powerSchema);

/** `assets/data/descent.json`, `descent-boons.json` and `descent-curses.json`. */
export interface DescentContent extends z.output<typeof descentSchema> {
  boons: ReadonlyMap<string, RunBoon>;
  curses: ReadonlyMap<string, Power>;
}
