import { z } from 'zod';
import { type Vec3, vec3 } from '../core/vector.ts';
import { campSchema } from './camp.ts';
import { companionPlaceSchema } from './companions.ts';
import { elevation, facing, name, point, positive, ticks } from './fields.ts';
import { type Heightfield, heightAt } from './heightfield.ts';
import { rewardSchema } from './items/reward.ts';
import { landscapeSchema } from './landscape.ts';
import { placedPropSchema, poolSchema, signalSchema, traitsSchema, wireSchema } from './props.ts';
import { shrineSchema } from './shrines/shrine.ts';
import { dryGrassSchema } from './tinder.ts';
import { villageSchema } from './village/places.ts';

const standing = {
  /** Unique in the level. Progress remembers the thing by it. */
  id: name,
  ...facing,
  /** Lifts it above the terrain, to stand it on a structure. */
  elevationMetres: elevation,
  /** What elements and blows do to it, as for a prop. */
  traits: traitsSchema.optional(),
};
const side = positive.max(200);
const title = z.string().max(80);
/** `item` is what goes into the bag, `count` times. */
const gathered = { ...standing, item: name, count: z.int().min(1).max(99).default(1) };

const objectSchema = z.discriminatedUnion('kind', [
  /** It is sealed until the prop, camp or signal named by `when` has been on. A `reward` replaces the usual loot. */
  z.strictObject({
    kind: z.literal('chest'),
    ...standing,
    coins: z.int().min(0),
    reward: rewardSchema.optional(),
    when: name.optional(),
  }),
  /** Leads to another level. */
  z.strictObject({ kind: z.literal('gate'), ...standing, to: name }),
  z.strictObject({ kind: z.literal('sign'), ...standing, title, text: z.string().max(1000) }),
  /** Once awakened it reveals the region that it stands in, and can be travelled to. */
  z.strictObject({ kind: z.literal('waystone'), ...standing, title }),
  /** Looking out from it marks the chests and camps within `sightMetres` on the map. */
  z.strictObject({ kind: z.literal('viewpoint'), ...standing, title, sightMetres: positive.default(150) }),
  z.strictObject({ kind: z.literal('herb'), ...gathered }),
  z.strictObject({ kind: z.literal('ore'), ...gathered }),
]);
export type LevelObject = z.output<typeof objectSchema>;
export type ObjectOf<Kind extends LevelObject['kind']> = Extract<LevelObject, { kind: Kind }>;

/** A slab that shuttles between two points, each the middle of its top face. */
const platformSchema = z.strictObject({
  id: name,
  sizeMetres: z.tuple([side, side, side]),
  from: point,
  to: point,
  travelTicks: ticks.min(1),
  pauseTicks: ticks.default(60),
});
export type PlatformRules = z.output<typeof platformSchema>;

/** `levels/NAME.json`. */
export const levelSchema = z.strictObject({
  /** For editors: the path to this file's JSON Schema. */
  $schema: z.string().optional(),
  /** What the level is called on screen. */
  title,
  /** Where the party first stands. It must be walkable ground. */
  start: z.strictObject(facing),
  /** Whether its faces can be climbed. With `props`, only climbable props can, and low ledges are vaulted. */
  climbing: z.union([z.boolean(), z.literal('props')]).default(true),
  /** The ground, the water, and all that grows or is built on them. */
  landscape: landscapeSchema,
  /** A `changing` level has days, nights and showers; a `still` one stays a clear morning, and a `stormy` one a windy dusk. */
  climate: z.enum(['still', 'changing', 'stormy']).default('still'),
  /** Groups of monsters, which wake when the hero is near. */
  camps: z.array(campSchema).default([]),
  /** Chests, gates, signs, waystones, viewpoints, herbs and ore. */
  objects: z.array(objectSchema).default([]),
  /** Fighters who wait here until they are recruited. */
  companions: z.array(companionPlaceSchema).default([]),
  /** Villagers, and the curves that they stroll. */
  village: villageSchema,
  /** Slabs that shuttle between two points. */
  platforms: z.array(platformSchema).default([]),
  /** Things that answer to elements and blows, and the mechanisms that they power. */
  props: z.array(placedPropSchema).max(2000).default([]),
  /** The logic that joins props and camps into puzzles. */
  signals: z.array(signalSchema).max(500).default([]),
  /** Rectangles of water with a level of their own. */
  pools: z.array(poolSchema).max(32).default([]),
  /** Lines drawn from a cause to its effect. */
  wires: z.array(wireSchema).max(200).default([]),
  /** Makes the level a shrine, with checkpoints, a trial and an altar. */
  shrine: shrineSchema.optional(),
  /** Patches of grass that fire runs through. */
  dryGrass: z.array(dryGrassSchema).max(200).default([]),
});
export type Level = z.output<typeof levelSchema>;

export type Standing = Pick<LevelObject, 'at' | 'elevationMetres'>;

/** Where an object or a prop stands. */
export function positionOf({ at: [x, z], elevationMetres }: Standing, heightfield: Heightfield): Vec3 {
  return vec3(x, heightAt(heightfield, x, z) + elevationMetres, z);
}
