import { z } from 'zod';
import { name } from '../../content/fields.ts';

const MOST = { quests: 500, steps: 100, count: 10_000 };
const names = z.array(name).max(MOST.steps).default([]);

/** A quest that is under way. Its current step is the first that is not among `passed`. */
const entrySchema = z.strictObject({
  passed: names,
  /** These two belong to the current step: how many of its deeds are done, and which of its props. */
  count: z.int().min(0).max(MOST.count).default(0),
  marks: names,
});
export type Entry = z.output<typeof entrySchema>;

export const questsProgressSchema = z.strictObject({
  log: z.record(name, entrySchema).default({}),
  finished: z.array(name).max(MOST.quests).default([]),
  /** By quest, the choices that have been made in it. */
  chosen: z.record(name, names).default({}),
  tracked: name.nullable().default(null),
  /** Lifts every lock, for a game that is only a visit. */
  gatesOpen: z.boolean().default(false),
});
