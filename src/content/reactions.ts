import { z } from 'zod';
import type { Element } from './elements.ts';
import { amount, positive, ticks } from './fields.ts';

export const REACTIONS = [
  'vaporize',
  'overloaded',
  'electro-charged',
  'burning',
  'bloom',
  'hyperbloom',
  'burgeon',
  'quicken',
  'aggravate',
  'spread',
  'swirl-water',
  'swirl-fire',
  'swirl-lightning',
] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The elements that leave an aura, and so can make a barrier. */
export type AuraElement = Exclude<Element, 'wind'>;

/** The one reaction that breaks each barrier. Each calls for a different element. */
export const BARRIER_KEYS: Record<AuraElement, Reaction> = {
  water: 'electro-charged',
  fire: 'vaporize',
  grass: 'burning',
  lightning: 'quicken',
};

const delay = ticks.min(1);

/** Mastery adds `scale × mastery / (halfway + mastery)` to a reaction's strength. */
const masterySchema = z.strictObject({ scale: amount, halfway: positive });
export type MasteryCurve = z.output<typeof masterySchema>;

/** An aura of `gauge` units lasts `perUnit × gauge + base` seconds. */
const lifeSchema = z.strictObject({ perUnit: amount, base: positive });
export type AuraLife = z.output<typeof lifeSchema>;

/** A reaction that deals damage of its own. */
const harmSchema = z.strictObject({
  /** Times the attacker's level value. */
  coefficient: amount,
  radiusMetres: positive.max(30),
  /** How often one attacker can hurt one target with it in a window of `limitTicks`. Left out, there is no limit. */
  limit: z.int().min(1).optional(),
  /** The share of the damage that the attacker's own side takes. */
  ownSideShare: amount.default(0),
  impact: z
    .strictObject({
      poiseDamage: amount.default(0),
      knockbackMetres: amount.default(0),
      launchMetres: amount.default(0),
      stunTicks: ticks.default(0),
    })
    .optional(),
});
export type HarmRules = z.output<typeof harmSchema>;

/** `ratio` is the aura that one unit of the hit removes. */
const vaporizeSchema = z.strictObject({ ratio: positive, multiplier: positive });

/** `data/reactions.json`. Gauges are in units. */
export const reactionRulesSchema = z.strictObject({
  aura: z.strictObject({ shareOfGauge: positive, lifeSeconds: lifeSchema }),
  /** Within the window, the first hit carries its gauge, then one in `everyHits`, up to `lastHit`. */
  internalCooldown: z.strictObject({ windowTicks: delay, everyHits: z.int().min(1), lastHit: z.int().min(1) }),
  limitTicks: delay,
  /** Scales a reaction's own damage to a fighter, who can neither guard it nor blink through it. */
  fighterShare: amount.default(1),
  /** Levels between two rows are blended. */
  levelValues: z
    .array(z.strictObject({ level: z.int().min(1), value: positive }))
    .min(1)
    .refine((rows) => rows.every((row, i) => i === 0 || row.level > rows[i - 1].level), 'List the levels rising'),
  mastery: z.strictObject({ multiplying: masterySchema, adding: masterySchema, harming: masterySchema }),
  /** By the element of the hit. */
  vaporize: z.strictObject({ water: vaporizeSchema, fire: vaporizeSchema }),
  overloaded: harmSchema.extend({ ratio: positive, delayTicks: delay, restTicks: ticks }),
  /** Its radius is the reach of its arcs. */
  electroCharged: harmSchema.extend({
    delayTicks: delay,
    pulseTicks: delay,
    drainDelayTicks: delay,
    drainGauge: amount,
  }),
  burning: harmSchema.extend({
    gauge: positive,
    fuelPerSecond: positive,
    /** Burning grass decays this many times faster, or as fast as the fuel if that is more. */
    grassHaste: amount,
    pulseTicks: delay,
    skippedPulse: z.int().min(0),
    fireGauge: amount,
    fireRestTicks: delay,
  }),
  bloom: harmSchema.extend({
    /** By the element of the hit. */
    ratios: z.strictObject({ water: positive, grass: positive }),
    sproutTicks: delay,
    coreLifeTicks: delay,
    coreRadiusMetres: positive,
    maxCores: z.int().min(1).max(32),
  }),
  hyperbloom: harmSchema.extend({ seekMetres: positive.max(60), flightTicks: delay }),
  burgeon: harmSchema.extend({ delayTicks: delay }),
  quicken: z.strictObject({ ratio: positive, lifeSeconds: lifeSchema }),
  aggravate: z.strictObject({ coefficient: amount }),
  spread: z.strictObject({ coefficient: amount }),
  swirl: harmSchema.extend({
    ratio: positive,
    delayTicks: delay,
    /** From the damage to its bearer until it reaches the others. */
    spreadTicks: delay,
    restTicks: ticks,
    spreadGauge: z.strictObject({ perUnit: amount, base: amount }),
  }),
});
export type ReactionRules = z.output<typeof reactionRulesSchema>;
