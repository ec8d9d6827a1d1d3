import { z } from 'zod';
import { noSuch } from './unknown.ts';

export const STATS = [
  'maxHp',
  'hpRegeneration',
  'damage',
  'defence',
  'moveSpeed',
  'attackSpeed',
  'mastery',
  'criticalRate',
  'criticalDamage',
] as const;
export type Stat = (typeof STATS)[number];

const OPERATIONS = ['add', 'multiply', 'override'] as const;

export interface Modifier {
  stat: Stat;
  operation: (typeof OPERATIONS)[number];
  value: number;
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Reads the spelling `Damage_Add_10`. */
export const modifierSchema = z.string().transform((text, context): Modifier => {
  const [statName, operationName, ...rest] = text.split('_');
  const stat = STATS.find((each) => capitalised(each) === statName);
  const operation = OPERATIONS.find((each) => capitalised(each) === operationName);
  const digits = rest.join('_');
  if (stat && operation && /^-?\d{1,9}(\.\d+)?$/.test(digits)) return { stat, operation, value: Number(digits) };
  const cause = !stat
    ? noSuch('stat', statName, STATS.map(capitalised))
    : !operation
      ? noSuch('operation', operationName ?? '', OPERATIONS.map(capitalised))
      : 'It must end in a number';
  context.addIssue({ code: 'custom', message: `"${text}" is not a modifier such as Damage_Add_10. ${cause}` });
  return z.NEVER;
});

/** `data/stats.json`: each stat's limits, and its base where a fighter or species gives none. */
export const statRulesSchema = z.record(
  z.enum(STATS),
  z
    .strictObject({ base: z.number(), min: z.number(), max: z.number() })
    .refine(({ min, max }) => min <= max, '"min" must not be above "max"'),
);
export type StatRules = z.output<typeof statRulesSchema>;

export const baseStatsSchema = z.partialRecord(z.enum(STATS), z.number());
export type BaseStats = z.output<typeof baseStatsSchema>;
