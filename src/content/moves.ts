import { z } from 'zod';
import { ELEMENTS } from './elements.ts';
import { amount, degrees, name, positive, ticks } from './fields.ts';
import { modifierSchema } from './stats.ts';

/** What a move does to each target that it touches. */
const blowSchema = z.strictObject({
  /** Times the attacker's damage stat. */
  damageScale: amount,
  element: z.enum(ELEMENTS).optional(),
  gauge: amount.default(1),
  /** Blows with the same tag share the elemental internal cooldown. */
  cooldownTag: name.optional(),
  poiseDamage: amount.default(0),
  knockbackMetres: amount.default(0),
  /** How high it throws a monster whose poise it breaks. */
  launchMetres: amount.default(0),
  stunTicks: ticks.default(0),
  hitStopTicks: ticks.default(3),
  /** A heavy blow, which jolts the camera. */
  stopsCamera: z.boolean().default(false),
  ailment: z.strictObject({ name, modifiers: z.array(modifierSchema), ticks }).optional(),
});
export type Blow = z.output<typeof blowSchema>;

/** A fan in front of the attacker, live during the active frames. */
const strikeSchema = z.strictObject({
  rangeMetres: positive,
  arcDegrees: degrees,
  blow: blowSchema,
  /** Jumps on from the first target struck to others near it. */
  chain: z.strictObject({ jumps: z.int().min(1).max(16), rangeMetres: positive, blow: blowSchema }).optional(),
});
export type StrikeRules = z.output<typeof strikeSchema>;

const projectileSchema = z.strictObject({
  look: z.enum(['wave', 'fireball', 'needle']),
  count: z.int().min(1).max(32).default(1),
  spreadDegrees: degrees.default(0),
  metresPerSecond: positive,
  lifeTicks: ticks,
  radiusMetres: positive,
  /** Passes through its targets, hitting each once. */
  pierces: z.boolean().default(false),
  /** Runs along the ground; its position is then on the ground. */
  hugsGround: z.boolean().default(false),
  /** Where it ends, it hits everyone this near. */
  burstMetres: amount.default(0),
  blow: blowSchema,
});
export type ProjectileRules = z.output<typeof projectileSchema>;

/** A circle on the ground that lingers and pulses. */
const zoneSchema = z.strictObject({
  look: z.enum(['thorns', 'vortex', 'spores']),
  aheadMetres: amount.default(0),
  radiusMetres: positive,
  lifeTicks: ticks,
  pulseTicks: ticks.min(1),
  pullMetresPerSecond: amount.default(0),
  blow: blowSchema,
});
export type ZoneRules = z.output<typeof zoneSchema>;

/** Frame data, and what comes out on the first active frame. */
export const moveSchema = z.strictObject({
  clip: name,
  windUpTicks: ticks.min(1),
  activeTicks: ticks.min(1),
  recoveryTicks: ticks.min(1),
  /** How far into recovery the next move may start. */
  cancelTicks: ticks.default(0),
  /** Travel over the second half of the wind-up and the active frames. It stops short at the target. */
  lungeMetres: amount.default(0),
  /** The lunge takes the active frames only, and passes through enemies. */
  dashes: z.boolean().default(false),
  strike: strikeSchema.optional(),
  projectile: projectileSchema.optional(),
  zone: zoneSchema.optional(),
});
export type Move = z.output<typeof moveSchema>;

/** Every move's clip is active between these phases, whatever its frame data. */
export const ACTIVE_PHASE = { from: 0.35, to: 0.55 } as const;
