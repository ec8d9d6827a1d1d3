import { z } from 'zod';
import { length2 } from '../core/maths.ts';
import { name } from './fields.ts';
import { THEMES } from './interior.ts';
import { metres, spot, yawDegrees } from './measures.ts';

const span = metres(0.1, 100);
const tall = metres(0.05, 40);
/** `at` is the middle of the footprint. Its base is the ground there, plus `elevationMetres`. */
const built = { id: name, at: spot, yawDegrees, elevationMetres: metres(-40, 100).default(0) };
/** Width runs across the structure and length along its yaw. */
const footprint = { widthMetres: span, lengthMetres: span };

/** A thing that runs from `at` to `to`. */
const line = { id: name, at: spot, to: spot };
const seed = z.int().default(0);
const hue = z.enum(['teal', 'blue', 'red', 'orange', 'green', 'plum']);
export type Hue = z.output<typeof hue>;

const LINE_METRES = { least: 1, most: 120 };
/** Refuses a line that has no direction, or that is longer than anything could be built. */
const wellSpaced = z.refine<{ at: number[]; to: number[] }>(
  ({ at, to }) => {
    const length = length2(to[0] - at[0], to[1] - at[1]);
    return length >= LINE_METRES.least && length <= LINE_METRES.most;
  },
  { path: ['to'], message: `Put it ${LINE_METRES.least} to ${LINE_METRES.most} m from "at"` },
);

/** Something built. The bake draws it and makes it solid. */
export const structureSchema = z.discriminatedUnion('kind', [
  /** Masonry with a flat top: a step, a deck or a wall. `ruinedMetres` more of broken courses stand on it. */
  z.strictObject({
    kind: z.literal('block'),
    ...built,
    ...footprint,
    heightMetres: tall,
    ruinedMetres: metres(0, 10).default(0),
  }),
  /** Rises along its yaw. */
  z.strictObject({
    kind: z.literal('ramp'),
    ...built,
    widthMetres: span,
    heightMetres: tall,
    slopeDegrees: metres(10, 80),
  }),
  /** Rise along their yaw. */
  z.strictObject({
    kind: z.literal('stairs'),
    ...built,
    ...footprint,
    heightMetres: tall,
    steps: z.int().min(1).max(100),
  }),
  /** Walked through along its yaw. `heightMetres` is the height of the piers. */
  z.strictObject({
    kind: z.literal('arch'),
    ...built,
    spanMetres: metres(1, 30),
    heightMetres: metres(0.5, 40),
    broken: z.boolean().default(false),
  }),
  z.strictObject({
    kind: z.literal('column'),
    ...built,
    heightMetres: metres(0.8, 20),
    broken: z.boolean().default(false),
  }),
  /** Worn flagstones that follow the ground. */
  z.strictObject({ kind: z.literal('paving'), ...built, radiusMetres: metres(1, 30) }),
  z.strictObject({ kind: z.literal('tower'), ...built, heightMetres: metres(10, 200) }),
  /** Its ends are flush with the ground. `widthMetres` is clear between its rails, and `riseMetres` is its hump. */
  z
    .strictObject({
      kind: z.literal('bridge'),
      ...line,
      style: z.enum(['stone', 'timber']).default('stone'),
      widthMetres: metres(3.5, 12).default(4),
      riseMetres: metres(0, 20).optional(),
    })
    .check(wellSpaced),
  /** Its door faces along its yaw. The seed chooses whatever is left unsaid. */
  z.strictObject({
    kind: z.literal('house'),
    ...built,
    widthMetres: metres(4, 20).default(7),
    lengthMetres: metres(4, 20).default(6),
    storeys: z.int().min(1).max(3).default(2),
    roof: hue.optional(),
    trade: z.enum(['inn', 'smithy', 'alchemist']).optional(),
    seed,
  }),
  z.strictObject({
    kind: z.literal('stall'),
    ...built,
    awning: hue.default('red'),
    wares: z.enum(['fruit', 'flowers', 'potions']).default('fruit'),
  }),
  /** A cobbled circle, for level ground. */
  z.strictObject({ kind: z.literal('square'), ...built, radiusMetres: metres(1, 30) }),
  /** Rows of vegetables or flowers, which can be walked through. */
  z.strictObject({
    kind: z.literal('garden'),
    ...built,
    widthMetres: metres(1, 20),
    lengthMetres: metres(1, 20),
    crop: z.enum(['cabbages', 'pumpkins', 'flowers']).default('cabbages'),
  }),
  z.strictObject({ kind: z.enum(['well', 'lantern', 'barrels', 'crates', 'bench', 'cart', 'boat']), ...built }),
  /** A fence follows the ground, bunting hangs between two poles, and a pier runs level from the shore at `at`. */
  z.strictObject({ kind: z.enum(['fence', 'bunting', 'pier']), ...line }).check(wellSpaced),
  /** The way into an interior, round a gate that has the same place and yaw. */
  z.strictObject({ kind: z.literal('shrine'), ...built, theme: z.enum(THEMES) }),
  /** Landmarks, which keep their proportions at any height. */
  z.strictObject({
    kind: z.enum(['windmill', 'pavilion', 'greatTree', 'obelisk', 'ribcage', 'spire']),
    ...built,
    heightMetres: metres(8, 100),
  }),
]);
export type Structure = z.output<typeof structureSchema>;

/** The structures of one kind. */
export type StructureOf<Kind extends Structure['kind']> = Structure & { kind: Kind };
