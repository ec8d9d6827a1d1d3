import { z } from 'zod';

/** The most of one thing that a single trade deals in. */
export const MAX_TRADE_COUNT = 9999;
/** A press may lie this far from the tick on which its command arrives: one frame, at the slowest. */
export const MAX_STRIKE_OFFSET_TICKS = 6;

const id = z.string().max(100);
const count = z.int().min(1).max(MAX_TRADE_COUNT);

export const tradesCommandSchemas = [
  z.strictObject({ type: z.literal('buy'), item: id, count }),
  /** Of gear, it takes only pieces that are neither worn nor enhanced. */
  z.strictObject({ type: z.literal('sell'), item: id, count }),
  /** One particular piece, enhanced or not. */
  z.strictObject({ type: z.literal('sellGear'), gear: z.int() }),
  /** Undoes one of the latest sales, by its place in `progress.trades.sold`. */
  z.strictObject({ type: z.literal('buyBack'), index: z.int().min(0) }),
  /** Makes `count` of the rank above `item`, each from three of it. */
  z.strictObject({ type: z.literal('synthesise'), item: id, count }),
  /** Follows the recipe for `item`, `count` times: at the bench, or at the smithy. */
  z.strictObject({ type: z.literal('cook'), item: id, count }),
  z.strictObject({ type: z.literal('forge'), item: id, count }),
  /** Raises a piece of gear by a level, and with `hammer` begins the game for its bonus. */
  z.strictObject({ type: z.literal('enhance'), gear: z.int(), hammer: z.boolean() }),
  /** The hammer game's one button. `offsetTicks` is how long after the latest tick it was pressed. */
  z.strictObject({
    type: z.literal('strike'),
    offsetTicks: z.number().min(-MAX_STRIKE_OFFSET_TICKS).max(MAX_STRIKE_OFFSET_TICKS),
  }),
  /** Skips what is left of the hammer game, or closes its result. */
  z.strictObject({ type: z.literal('leaveAnvil') }),
] as const;
export type TradesCommand = z.output<(typeof tradesCommandSchemas)[number]>;
/** The commands that exchange things. Each has a quote. */
export type Trade = Exclude<TradesCommand, { type: 'strike' | 'leaveAnvil' }>;
