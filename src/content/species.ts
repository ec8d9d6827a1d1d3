import { z } from 'zod';
import { bodySchema } from './body.ts';
import { amount, colour, degrees, positive, range, ticks } from './fields.ts';
import { moveSchema } from './moves.ts';

const MIN_TELEGRAPH_TICKS = 24;

const telegraphedMove = moveSchema.refine(
  (move) => move.windUpTicks >= MIN_TELEGRAPH_TICKS,
  `A monster's blow needs at least ${MIN_TELEGRAPH_TICKS} wind-up ticks, so that it can be seen coming`,
);

/** Moves made one after another, when the target is within range. */
const attackSchema = z.strictObject({
  rangeMetres: range(amount),
  cooldownTicks: ticks,
  moves: z.array(telegraphedMove).min(1),
});

/** `data/species/NAME.json`: a kind of monster. */
export const speciesSchema = bodySchema.extend({
  /** Scales the model. */
  scale: positive.default(1),
  /** Recolours the part of the model that allows it, such as a mushroom's cap. */
  tint: colour.optional(),
  /** Aggressive ones patrol and notice; retaliating ones stand until struck; inert ones never move or die. */
  temper: z.enum(['aggressive', 'retaliating', 'inert']),
  speeds: z.strictObject({ patrol: amount, chase: amount }),
  turnDegreesPerSecond: amount,
  poise: positive,
  /** Knockback is divided by it. */
  weight: positive.default(1),
  view: z.strictObject({ rangeMetres: amount, arcDegrees: degrees, hearingMetres: amount }),
  chaseMetres: amount,
  leashMetres: amount,
  patrolMetres: amount,
  idleTicks: range(ticks),
  /** The pause after an attack, during which others take their turn. */
  restTicks: range(ticks),
  /** The first one that is ready and in range is used. */
  attacks: z.array(attackSchema),
});
export type Species = z.output<typeof speciesSchema>;
