import { z } from 'zod';
import { name, positive, ticks } from '../fields.ts';
import { MAX_ENHANCEMENT, RARITIES } from '../items/item.ts';

export const STATIONS = ['smithy', 'bench', 'shop'] as const;
export type Station = (typeof STATIONS)[number];

/** The most strikes that a hammer game may have. */
export const MAX_STRIKES = 20;

const coins = z.int().min(0).max(1_000_000);
const share = z.number().min(0).max(1);
const counts = z.record(name, z.int().min(1).max(999));
const extras = counts.default({});

const recipeSchema = z.strictObject({
  /** How many of the item one making gives. */
  makes: z.int().min(1).max(99).default(1),
  coins: coins.default(0),
  items: counts.refine((items) => Object.keys(items).length > 0, 'A recipe needs an ingredient'),
});
export type Recipe = z.output<typeof recipeSchema>;
/** By the item that each makes. */
const recipesSchema = z
  .record(name, recipeSchema)
  .transform((all): ReadonlyMap<string, Recipe> => new Map(Object.entries(all)));

const finishSchema = z.strictObject({
  name,
  /** The least score that earns it. */
  points: z.int().min(1),
  /** Per cent on the piece's numbers. */
  temper: z.int().min(0).max(100),
  /** Of the coins that the enhancement cost. */
  refundShare: share,
});
export type Finish = z.output<typeof finishSchema>;

const hammerSchema = z.strictObject({
  /** For each strike, from the start of its cue to the moment for it. */
  cueTicks: z.array(ticks.min(30)).min(1).max(MAX_STRIKES),
  /** From a strike to the next one's cue. */
  restTicks: ticks.min(12),
  /** How far from the moment a strike may fall, either way. */
  windowTicks: z
    .strictObject({ perfect: positive, good: positive.max(15) })
    .refine(({ perfect, good }) => perfect <= good, '"perfect" must not be wider than "good"'),
  finishes: z
    .array(finishSchema)
    .min(1)
    .refine(
      (all) => all.every((each, i) => i === 0 || each.points > all[i - 1].points),
      'List them from the fewest points up',
    ),
});
export type HammerRules = z.output<typeof hammerSchema>;

/** `data/trades.json`. */
export const tradesSchema = z.strictObject({
  /** The villager who keeps each station, and how near to them one must be. */
  keepers: z.record(z.enum(STATIONS), name),
  withinMetres: positive,
  shop: z.strictObject({
    /** Of an item's price, and of the coins spent on enhancing it. */
    sellShare: share,
    /** The hero's level from which each is on sale. */
    stock: z.record(name, z.int().min(1)).transform((all): ReadonlyMap<string, number> => new Map(Object.entries(all))),
  }),
  /** `feeShare` is of the result's price. */
  synthesis: z.strictObject({ takes: z.int().min(2).max(99), feeShare: share }),
  cooking: recipesSchema,
  forging: recipesSchema,
  enhancement: z.strictObject({
    /** Times a step's coins. */
    rarityScale: z.record(z.enum(RARITIES), positive),
    /** The first leads to +1. Each takes its `items`, and those listed for the kind of gear. */
    steps: z
      .array(z.strictObject({ coins, items: counts, weapon: extras, armour: extras, charm: extras }))
      .max(MAX_ENHANCEMENT),
  }),
  hammer: hammerSchema,
});
export type TradesContent = z.output<typeof tradesSchema>;
