import { z } from 'zod';
import { ELEMENTS } from '../elements.ts';
import { amount, name, ticks } from '../fields.ts';
import { effectSchema } from '../items/effect.ts';
import { moveSchema, zoneSchema } from '../moves.ts';
import { REACTIONS } from '../reactions.ts';
import { modifierSchema } from '../stats.ts';

/** What the played fighter does, or has done to her. A `beat` comes in every tick of a battle. */
export const TRIGGERS = [
  'strike',
  'finisher',
  'charged',
  'plunge',
  'blink',
  'perfectBlink',
  'block',
  'parry',
  'skill',
  'burst',
  'switch',
  'critical',
  'reaction',
  'kill',
  'hurt',
  'fatalBlow',
  'wallBroken',
  'meal',
  'beat',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** When something happens, and what comes of it. */
const ruleSchema = z
  .strictObject({
    on: z.enum(TRIGGERS),
    /** Only this strike of the combo, counted from 1. */
    step: z.int().min(1).max(9).optional(),
    /** Only these reactions. */
    reactions: z.array(z.enum(REACTIONS)).min(1).optional(),
    /** Only while she has less than this share of her hit points. */
    hpBelow: amount.max(1).optional(),
    /** How long until it can act again. */
    restTicks: ticks.default(0),
    /** One that is `at` the `target` lies where the trigger happened, or else under the nearest foe. */
    zone: zoneSchema.optional(),
    /** The zone is the monsters', and its `damageScale` is a share of her hit points. */
    hostile: z.boolean().default(false),
    projectile: moveSchema.shape.projectile,
    effect: effectSchema.optional(),
    /** Puts her present element on the blade for this long. */
    enchantTicks: ticks.default(0),
    /** The cores this near fly at foes, as if lightning had struck them. */
    coresSeekMetres: amount.default(0),
  })
  .refine(
    (rule) => rule.zone || rule.projectile || rule.effect || rule.enchantTicks + rule.coresSeekMetres > 0,
    'A rule needs a "zone", a "projectile", an "effect", "enchantTicks" or "coresSeekMetres"',
  )
  .refine((rule) => rule.on !== 'beat' || rule.restTicks > 0, 'A rule on the "beat" needs "restTicks" above 0')
  .refine((rule) => rule.on !== 'fatalBlow' || rule.effect?.healShare, 'A rule on a "fatalBlow" must heal');
export type PowerRule = z.output<typeof ruleSchema>;

/** Numbers of the run itself. Those of all that is held are added up. */
const perksSchema = z
  .strictObject({
    /** More healing from food, and more embers, as shares of the usual. */
    foodShare: z.number().min(-1),
    emberShare: amount,
    blinks: z.int().min(0).max(3),
    /** What a run begins with: boons by chance, and redraws of an offer. */
    gifts: z.int().min(0).max(3),
    redraws: z.int().min(0).max(3),
    /** The least burst energy that a floor begins with. */
    energy: amount,
  })
  .partial();
export type Perk = keyof z.output<typeof perksSchema>;

/** What boons, curses and upgrades are all made of. */
export const powerSchema = z.strictObject({
  /** For the party, and for every monster. */
  modifiers: z.array(modifierSchema).default([]),
  foeModifiers: z.array(modifierSchema).default([]),
  rules: z.array(ruleSchema).max(4).default([]),
  perks: perksSchema.default({}),
});
export type Power = z.output<typeof powerSchema>;

export const BOON_RARITIES = ['common', 'rare', 'duo'] as const;

export const runBoonSchema = powerSchema.extend({
  rarity: z.enum(BOON_RARITIES).default('common'),
  /** Colours its card. */
  element: z.enum(ELEMENTS).optional(),
  /** It is offered only to one who holds a boon from each of these lists. */
  needs: z.array(z.array(name).min(1)).default([]),
});
export type RunBoon = z.output<typeof runBoonSchema>;

/** Each rank bought applies the power once more. */
export const upgradeSchema = powerSchema.extend({ costs: z.array(z.int().min(1)).min(1).max(10) });
