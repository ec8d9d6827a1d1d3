import { z } from 'zod';
import { ELEMENTS } from './elements.ts';
import { name } from './fields.ts';
import { metres, spot, yawDegrees } from './measures.ts';

export const THEMES = [...ELEMENTS, 'descent'] as const;
export type Theme = (typeof THEMES)[number];

/** The sun stands high indoors, so that it reaches the floor. */
export const SUN_ELEVATION_DEGREES = 62;

const REACH_METRES = 250;
const whole = z.int('Write whole metres').min(-REACH_METRES).max(REACH_METRES);
const corner = z.tuple([whole, whole]);
const floorMetres = metres(-60, 60);

/** Two opposite corners. */
const rectangle = { from: corner, to: corner };
export type Rectangle = z.output<z.ZodObject<typeof rectangle>>;

const roomSchema = z.strictObject({
  id: name,
  ...rectangle,
  floorMetres: floorMetres.default(0),
  /** From floor to ceiling. */
  heightMetres: metres(4, 40).default(10),
  /** An open room shows the sky, but has a lid all the same. */
  roof: z.enum(['vault', 'open']).default('vault'),
});
export type Room = z.output<typeof roomSchema>;

const featureSchema = z.discriminatedUnion('kind', [
  /** A way through rock. Without `floorMetres` it is level with the highest floor that it touches. */
  z.strictObject({
    kind: z.literal('doorway'),
    ...rectangle,
    floorMetres: floorMetres.optional(),
    heightMetres: metres(2.5, 20).default(4),
  }),
  /** Raise or sink the floor, with sheer sides. */
  z.strictObject({ kind: z.enum(['ledge', 'basin']), ...rectangle, floorMetres }),
  /** Whoever falls this far into it returns to safe ground. */
  z.strictObject({ kind: z.literal('chasm'), ...rectangle, depthMetres: metres(2, 30).default(6) }),
  /** They join the floors beyond their two ends. */
  z.strictObject({ kind: z.literal('stairs'), ...rectangle, up: z.enum(['north', 'south', 'east', 'west']) }),
  /** Rock again. */
  z.strictObject({ kind: z.literal('wall'), ...rectangle }),
  /** A slab with room under it. */
  z.strictObject({ kind: z.literal('deck'), ...rectangle, floorMetres }),
  /** Lines on the floor. A grille's bars stop bodies and shots, up to the ceiling. */
  z.strictObject({ kind: z.enum(['railing', 'grille']), from: spot, to: spot }),
  z.strictObject({ kind: z.literal('pillar'), at: spot, radiusMetres: metres(0.4, 3).default(0.8) }),
  z.strictObject({ kind: z.literal('statue'), at: spot, yawDegrees }),
  /** These only change how the floor looks. */
  z.strictObject({ kind: z.literal('medallion'), at: spot, radiusMetres: metres(1, 20) }),
  z.strictObject({ kind: z.enum(['carpet', 'lawn']), ...rectangle }),
]);
export type Feature = z.output<typeof featureSchema>;
export type FeatureOf<Kind extends Feature['kind']> = Feature & { kind: Kind };

/** A place carved out of rock, in whole metres. Each room and then each feature covers those before it. */
export const interiorSchema = z.strictObject({
  theme: z.enum(THEMES),
  rooms: z.array(roomSchema).min(1).max(60),
  features: z.array(featureSchema).max(600).default([]),
});
export type Interior = z.output<typeof interiorSchema>;
