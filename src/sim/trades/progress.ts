import { z } from 'zod';
import { name } from '../../content/fields.ts';
import { MAX_ENHANCEMENT, MAX_TEMPER } from '../../content/items/item.ts';
import { MAX_STRIKES } from '../../content/trades/index.ts';
import { MAX_TRADE_COUNT } from './commands.ts';

/** From the worst. A grade's place is the points that it scores. */
export const GRADES = ['miss', 'good', 'perfect'] as const;
export type Grade = (typeof GRADES)[number];

/** How many sales the shop keeps for buying back. */
export const KEPT_SALES = 12;

const coins = z.int().min(0);

const saleSchema = z.strictObject({
  item: name,
  count: z.int().min(1).max(MAX_TRADE_COUNT),
  /** What the shop gave for them all, and asks for them back. */
  coins,
  enhancement: z.int().min(0).max(MAX_ENHANCEMENT).default(0),
  temper: z.int().min(0).max(MAX_TEMPER).default(0),
});
export type Sale = z.output<typeof saleSchema>;

/** A hammer game whose enhancement is paid for and done, and whose bonus is still to come. */
const hammeringSchema = z.strictObject({
  /** The piece's `uid`. */
  gear: z.int(),
  paidCoins: coins,
  grades: z.array(z.enum(GRADES)).max(MAX_STRIKES).default([]),
});
export type Hammering = z.output<typeof hammeringSchema>;

export const tradesProgressSchema = z.strictObject({
  /** The latest first. */
  sold: z.array(saleSchema).max(KEPT_SALES).default([]),
  hammering: hammeringSchema.nullable().default(null),
});
