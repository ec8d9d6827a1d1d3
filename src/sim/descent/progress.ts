import { z } from 'zod';
import { amount, name } from '../../content/fields.ts';
import { tally } from '../tally.ts';

export const MAX_DEPTH = 999;
export const MAX_EMBERS = 1_000_000_000;
export const MAX_RUN_SEED = 0xffff_ffff;
export const DIE_FACES = 6;

export const runSeedSchema = z.int().min(0).max(MAX_RUN_SEED);
const depth = z.int().min(1).max(MAX_DEPTH);
const embers = z.int().min(0).max(MAX_EMBERS).default(0);
const count = tally.default(0);
const ids = z.array(name).max(500).default([]);
const indices = z.array(z.int().min(0).max(999)).max(500).default([]);

/** What has been done on the present floor, by index into its plan. */
const floorSchema = z.strictObject({
  fallen: indices,
  eaten: indices,
  broken: indices,
  guardianFallen: z.boolean().default(false),
});

const boardSchema = z.strictObject({
  /** The index of the tile last reached. */
  tile: z.int().min(0).max(999).default(0),
  /** How many times the die has been thrown on this board, which decides the next throw. */
  rolls: count,
  stepsLeft: z.int().min(0).max(DIE_FACES).default(0),
  /** The boons to pick one from, and how many offers this board has made. */
  offer: z.array(name).max(9).default([]),
  draws: count,
});

/** What a run has to show, both while it lasts and afterwards. */
const record = {
  seed: runSeedSchema,
  pure: z.boolean().default(false),
  depth: depth.default(1),
  embers,
  boons: ids,
  curses: ids,
  kills: count,
  ticks: count,
  /** It has gone deeper than any before it. */
  isBest: z.boolean().default(false),
};

export const runSchema = z.strictObject({
  ...record,
  /** The hero's level as the floor began, from which the monsters' levels follow. */
  level: z.int().min(1).max(99).default(1),
  /** The board comes after the floor of the same depth. */
  stage: z.enum(['floor', 'board']).default('floor'),
  /** It waits at the threshold to be resumed. */
  suspended: z.boolean().default(false),
  redraws: count,
  /** By fighter. One that is not here is unhurt. */
  fighters: z.record(name, z.strictObject({ hpShare: amount.max(1), energy: amount })).default({}),
  floor: floorSchema.prefault({}),
  board: boardSchema.prefault({}),
});
export type Run = z.output<typeof runSchema>;

/** `returned` is leaving between fights, which earns the `bonus`; `fled` is leaving in the middle of a floor. */
const summarySchema = z.strictObject({ ...record, outcome: z.enum(['fell', 'fled', 'returned']), bonus: embers });
export type RunSummary = z.output<typeof summarySchema>;

export const descentProgressSchema = z.strictObject({
  /** Those brought home, and not yet spent. */
  embers,
  /** The rank of each upgrade bought. */
  upgrades: z.record(name, z.int().min(0).max(99)).default({}),
  bestDepth: z.int().min(0).max(MAX_DEPTH).default(0),
  bestPureDepth: z.int().min(0).max(MAX_DEPTH).default(0),
  run: runSchema.nullable().default(null),
  /** Of the last run, until it has been read. */
  summary: summarySchema.nullable().default(null),
});
export type DescentProgress = z.output<typeof descentProgressSchema>;

export function freshFloor(): Run['floor'] {
  return floorSchema.parse({});
}

export function freshBoard(): Run['board'] {
  return boardSchema.parse({});
}
