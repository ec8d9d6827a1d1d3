import { z } from 'zod';
import { facing, name, place, range, ticks } from '../fields.ts';

/** What a villager does while at rest. Each is a clip; `work` differs from one villager to the next. */
export const PASTIMES = ['idle', 'work', 'gaze', 'browse', 'chat'] as const;
export type Pastime = (typeof PASTIMES)[number];
const pastime = z.enum(PASTIMES);

/** Where curves meet. One with a `pastime` is rested at, facing along `yawDegrees`; the others are walked through. */
const nodeSchema = z.strictObject({
  id: name,
  ...facing,
  pastime: pastime.optional(),
  restTicks: range(ticks).default([300, 660]),
});

/** A smooth curve between two nodes, walked either way. */
const curveSchema = z.strictObject({ from: name, to: name, through: z.array(place).max(50).default([]) });

/** One who has `haunts` starts at the first of those nodes and strolls among them. Any other keeps to a post, `at`. */
const villagerPlaceSchema = z.strictObject({
  kind: name,
  at: place.optional(),
  yawDegrees: facing.yawDegrees,
  pastime: pastime.default('work'),
  haunts: z.array(name).min(1).max(100).optional(),
});
export type VillagerPlace = z.output<typeof villagerPlaceSchema>;

/** A level's people, and the graph of curves that they stroll. */
export const villageSchema = z
  .strictObject({
    people: z.array(villagerPlaceSchema).max(32).default([]),
    nodes: z.array(nodeSchema).max(200).default([]),
    curves: z.array(curveSchema).max(400).default([]),
  })
  .prefault({});
export type VillagePlan = z.output<typeof villageSchema>;
