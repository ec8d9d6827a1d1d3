import { z } from 'zod';
import { name } from './fields.ts';
import { metres, spot, yawDegrees } from './measures.ts';

const span = metres(0.1, 100);
const tall = metres(0.05, 40);
/** `at` is the middle of the footprint. Its base is the ground there, plus `elevationMetres`. */
const built = { id: name, at: spot, yawDegrees, elevationMetres: metres(-40, 100).default(0) };
/** Width runs across the structure and length along its yaw. */
const footprint = { widthMetres: span, lengthMetres: span };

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
]);
export type Structure = z.output<typeof structureSchema>;
