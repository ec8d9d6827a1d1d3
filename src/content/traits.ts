import { z } from 'zod';
import { ELEMENTS } from './elements.ts';
import { degrees, name, positive, ticks } from './fields.ts';
import { zoneSchema } from './moves.ts';
import { REACTIONS } from './reactions.ts';
import { modifierSchema } from './stats.ts';

/** An `interruption` is any wound taken while winding up a move. */
const causeSchema = z.enum([...REACTIONS, ...ELEMENTS, 'parry', 'interruption', 'brokenBarrier', 'burntShield']);
export type Cause = z.output<typeof causeSchema>;

/** What a species is composed of, beyond its body and attacks. Each is optional. */
export const traitsSchema = z
  .strictObject({
    /** Carries the aura of its own element, which comes back `regrowTicks` after a reaction has used it up. */
    elemental: z.strictObject({
      gauge: positive.default(2),
      regrowTicks: ticks.default(120),
      immune: z.boolean().default(true),
    }),
    /** Any of these stuns it, and for that long it takes more damage. It then cannot happen again for `restTicks`. */
    weakness: z.strictObject({
      to: z.array(causeSchema).min(1),
      stunTicks: ticks.min(1),
      damageScale: positive.default(1.5),
      restTicks: ticks.default(240),
    }),
    /** Stops blows from the front. A parry lowers it for a time, and fire burns it away in `burnTicks` (0: never). */
    shield: z.strictObject({ arcDegrees: degrees, loweredTicks: ticks.min(1), burnTicks: ticks }),
    /** Keeps this far from its target, and takes turns with the pack's other shooters. */
    aloof: z.strictObject({ metres: positive }),
    /** Lays a zone where it dies, unless it dies exposed. */
    volatile: z.strictObject({ zone: zoneSchema }),
    /** Others spring from it when it dies. */
    splits: z.strictObject({ into: name, count: z.int().min(1).max(8) }),
    /** Gains these modifiers for good once its hit points fall to a share. */
    rage: z.strictObject({ belowShare: positive.max(1), modifiers: z.array(modifierSchema) }),
  })
  .partial();
export type Traits = z.output<typeof traitsSchema>;
