import { z } from 'zod';
import { amount, name, ticks } from '../fields.ts';
import { zoneSchema } from '../moves.ts';
import { modifierSchema } from '../stats.ts';

/** What eating something, or a perk, does at once to one fighter. */
export const effectSchema = z.strictObject({
  healShare: amount.max(1).default(0),
  /** Washes auras off. */
  cleanses: z.boolean().default(false),
  buff: z.strictObject({ name, modifiers: z.array(modifierSchema), ticks: ticks.min(1) }).optional(),
  stamina: amount.default(0),
  energy: amount.default(0),
  blinks: z.int().min(0).default(0),
  /** Taken off the cooldown of every skill. */
  cooldownTicks: ticks.default(0),
  zone: zoneSchema.optional(),
});
export type Effect = z.output<typeof effectSchema>;

/** `finisher` is the combo's last strike, and `peril` a wound that leaves her under a third of her health. */
const TRIGGERS = [
  'parry',
  'block',
  'perfectBlink',
  'reaction',
  'critical',
  'finisher',
  'kill',
  'skill',
  'peril',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** An effect that gear has on the fighter being played whenever something happens, at most once in `gapTicks`. */
export const perkSchema = z.strictObject({
  name,
  on: z.enum(TRIGGERS),
  gapTicks: ticks.default(0),
  effect: effectSchema,
});
export type Perk = z.output<typeof perkSchema>;
