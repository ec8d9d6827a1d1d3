import { z } from 'zod';
import { amount, facing, name, positive } from './fields.ts';
import { modifierSchema } from './stats.ts';

/** The strategies that fight unaided. */
export const TACTICS = ['offensive', 'defensive'] as const;
export type Tactic = (typeof TACTICS)[number];

/** Those that the player can hand out. */
export const STRATEGIES = ['playable', 'idle', ...TACTICS] as const;
export type PartyStrategy = (typeof STRATEGIES)[number];
/** The game itself gives the rest: to villagers, at the anvil and on the Descent's board. */
export type StrategyName = PartyStrategy | 'spline' | 'hammer' | 'board';

export const MAX_OWN_SKILLS = 3;

/** When a strategy casts a skill. All that is given must hold, and there must be an enemy to fight. */
const conditionsSchema = z.strictObject({
  /** The target is at most this far from the caster. */
  targetWithinMetres: positive.optional(),
  /** At least this many enemies, itself included, stand within 4 m of the target. */
  crowdOf: z.int().min(1).optional(),
  /** A member of the party has less than this share of its hit points. */
  allyHpBelow: amount.max(1).optional(),
  /** An enemy is at most this far from the fighter being played. */
  leaderPressedWithinMetres: positive.optional(),
});
export type Conditions = z.output<typeof conditionsSchema>;

const tacticSchema = z.strictObject({
  /** The least and the most room that it keeps to its target. */
  keepMetres: z.tuple([amount, positive]).refine(([min, max]) => min < max, 'Write the smaller number first'),
  /** In order of preference. `skill` is an element, or the name of one of the fighter's own skills. */
  skills: z.array(z.strictObject({ skill: name, when: conditionsSchema.default({}) })).max(MAX_OWN_SKILLS),
});

/** How a fighter behaves in the party while the player is not in control of it. */
export const unaidedSchema = z
  .strictObject({
    /** The strategy that it starts with. */
    strategy: z.enum(TACTICS).default('offensive'),
    /** These apply while another fighter is being played. */
    modifiers: z.array(modifierSchema).prefault(['Damage_Multiply_0.25', 'Defence_Add_150']),
    /** What its reactions deal while it is unplayed or outmatched, as a share of the usual. */
    reactionShare: amount.max(1).default(0.15),
    /** These apply while the party is on auto-battle against a boss. */
    outmatched: z.array(modifierSchema).prefault(['Damage_Multiply_0.15', 'HpRegeneration_Override_0']),
    offensive: tacticSchema.prefault({ keepMetres: [0, 1.8], skills: [] }),
    defensive: tacticSchema.prefault({ keepMetres: [0, 1.8], skills: [] }),
  })
  .prefault({});

/** Where a fighter waits in a level until it is recruited. */
export const companionPlaceSchema = z.strictObject({ kind: name, ...facing });
export type CompanionPlace = z.output<typeof companionPlaceSchema>;
