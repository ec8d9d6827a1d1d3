import { z } from 'zod';
import { name, ticks } from '../content/fields.ts';
import { bossesProgressSchema } from './bosses/progress.ts';
import { descentProgressSchema } from './descent/progress.ts';
import { itemsProgressSchema } from './items/progress.ts';
import { partyProgressSchema } from './party/progress.ts';
import { propsProgressSchema } from './props/progress.ts';
import { questsProgressSchema } from './quests/progress.ts';
import { shrinesProgressSchema } from './shrines/progress.ts';
import { tally } from './tally.ts';
import { tradesProgressSchema } from './trades/progress.ts';
import { weatherSchema } from './world/weather.ts';
import { whereaboutsSchema } from './world/whereabouts.ts';

/** Placed things, each as its `progressKey`. */
const keys = z.array(z.string()).default([]);

/** What outlasts a level. Every field has a default, so that a new game is `{}`. */
export const progressSchema = z.strictObject({
  playedTicks: tally.default(0),
  whereabouts: whereaboutsSchema.prefault({}),
  coins: tally.default(0),
  weather: weatherSchema.prefault({}),
  party: partyProgressSchema.prefault({}),
  bosses: bossesProgressSchema.prefault({}),
  props: propsProgressSchema.prefault({}),
  /** How many of each item that stacks. Gear is in `items`. */
  bag: z.record(name, tally.min(1)).default({}),
  items: itemsProgressSchema.prefault({}),
  trades: tradesProgressSchema.prefault({}),
  quests: questsProgressSchema.prefault({}),
  shrines: shrinesProgressSchema.prefault({}),
  descent: descentProgressSchema.prefault({}),
  openedChests: keys,
  /** In the order last used: a fallen hero wakes at the latest of her level. */
  waystones: keys,
  viewpoints: keys,
  /** The chests and camps that are marked on the map. */
  found: keys,
  /** Herbs and ore that have been gathered, and how long the hero must yet stay away from each. */
  regrowing: z.array(z.strictObject({ key: z.string(), ticksLeft: ticks })).default([]),
});
export type Progress = z.output<typeof progressSchema>;

/** Names a placed thing in every level's progress, whatever else the level file gains or loses. */
export function progressKey(level: string, { id }: { id: string }): string {
  return `${level}/${id}`;
}

/** The ids that a list of keys names in one level. */
export function idsIn(level: string, keys: readonly string[]): Set<string> {
  const prefix = progressKey(level, { id: '' });
  return new Set(keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)));
}
