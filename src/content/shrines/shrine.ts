import { z } from 'zod';
import { ELEMENTS } from '../elements.ts';
import { name, place, positive } from '../fields.ts';
import { rewardSchema } from '../items/reward.ts';

const challengerSchema = z.strictObject({ species: name, at: place, elite: z.boolean().default(false) });

/** A level's `shrine`. The names are of its props, which signals and doors can wait for like any other. */
export const shrineSchema = z.strictObject({
  element: z.enum(ELEMENTS),
  /** In the order that they are met. The party comes back on one, facing along its yaw. */
  checkpoints: z.array(name).max(16),
  trial: z.strictObject({
    /** The fight begins within `radiusMetres` of this prop, which is on for as long as it lasts. */
    seal: name,
    radiusMetres: positive.max(30),
    waves: z.array(z.array(challengerSchema).min(1).max(12)).min(1).max(8),
    /** Comes on when the last wave has fallen. A puzzle's signal on it makes that last. */
    prize: name,
  }),
  /** Comes on when the sigil is taken from it. */
  altar: name,
  reward: rewardSchema,
});
export type ShrineRules = z.output<typeof shrineSchema>;
