import { z } from 'zod';
import { type Vec3, vec3 } from '../core/vector.ts';
import { campSchema } from './camp.ts';
import { companionPlaceSchema } from './companions.ts';
import { amount, facing, name, positive, ticks, triple } from './fields.ts';
import { type Heightfield, heightAt } from './heightfield.ts';
import { rewardSchema } from './items/reward.ts';
import { landscapeSchema } from './landscape.ts';
import { placedPropSchema, poolSchema, signalSchema, traitsSchema, wireSchema } from './props.ts';
import { shrineSchema } from './shrines/shrine.ts';
import { dryGrassSchema } from './tinder.ts';
import { villageSchema } from './village/places.ts';

/** `elevationMetres` lifts a thing above the terrain, to stand it on a structure. */
const standing = { id: name, ...facing, elevationMetres: amount.default(0), traits: traitsSchema.optional() };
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
  sizeMetres: z.tuple([positive, positive, positive]),
  from: triple,
  to: triple,
  travelTicks: ticks.min(1),
  pauseTicks: ticks.default(60),
});
export type PlatformRules = z.output<typeof platformSchema>;

/** `levels/NAME.json`. */
export const levelSchema = z.strictObject({
  title,
  start: z.strictObject(facing),
  /** Whether its faces can be climbed. With `props`, only climbable props can, and low ledges are vaulted. */
  climbing: z.union([z.boolean(), z.literal('props')]).default(true),
  landscape: landscapeSchema,
  /** A `changing` level has days, nights and showers; a `still` one stays a clear morning, and a `stormy` one a windy dusk. */
  climate: z.enum(['still', 'changing', 'stormy']).default('still'),
  camps: z.array(campSchema).default([]),
  objects: z.array(objectSchema).default([]),
  /** Fighters who wait here until they are recruited. */
  companions: z.array(companionPlaceSchema).default([]),
  village: villageSchema,
  platforms: z.array(platformSchema).default([]),
  props: z.array(placedPropSchema).max(2000).default([]),
  signals: z.array(signalSchema).max(500).default([]),
  pools: z.array(poolSchema).max(32).default([]),
  wires: z.array(wireSchema).max(200).default([]),
  shrine: shrineSchema.optional(),
  dryGrass: z.array(dryGrassSchema).max(200).default([]),
});
export type Level = z.output<typeof levelSchema>;

export type Standing = Pick<LevelObject, 'at' | 'elevationMetres'>;

/** Where an object or a prop stands. */
export function positionOf({ at: [x, z], elevationMetres }: Standing, heightfield: Heightfield): Vec3 {
  return vec3(x, heightAt(heightfield, x, z) + elevationMetres, z);
}
