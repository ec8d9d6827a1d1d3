import { z } from 'zod';
import { runSeedSchema } from './progress.ts';

export const descentCommandSchemas = [
  // At the threshold.
  z.strictObject({ type: z.literal('beginRun'), seed: runSeedSchema, pure: z.boolean() }),
  z.strictObject({ type: z.literal('resumeRun') }),
  z.strictObject({ type: z.literal('buyUpgrade'), id: z.string() }),
  z.strictObject({ type: z.literal('dismissSummary') }),
  /** Goes up to the threshold, where the run waits. */
  z.strictObject({ type: z.literal('suspendRun') }),
  /** Ends the run, and brings its embers home. */
  z.strictObject({ type: z.literal('leaveRun') }),
  // On the board.
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('takeFork'), tile: z.int() }),
  z.strictObject({ type: z.literal('pickBoon'), id: z.string() }),
  z.strictObject({ type: z.literal('redrawBoons') }),
] as const;
export type DescentCommand = z.output<(typeof descentCommandSchemas)[number]>;
