import type { MasteryCurve, ReactionRules } from '../../content/reactions.ts';
import { lerp } from '../../core/maths.ts';
import type { Source } from './state.ts';

/** What a reaction's coefficient is multiplied by at an attacker's level. */
export function levelValue({ levelValues: rows }: ReactionRules, level: number): number {
  if (level <= rows[0].level) return rows[0].value;
  for (let i = 1; i < rows.length; i++) {
    const below = rows[i - 1];
    const above = rows[i];
    if (level <= above.level)
      return lerp(below.value, above.value, (level - below.level) / (above.level - below.level));
  }
  return rows[rows.length - 1].value;
}

/** 1 without mastery, rising ever more slowly with it. */
export function masteryFactor({ scale, halfway }: MasteryCurve, { mastery }: Source): number {
  return 1 + (scale * mastery) / (halfway + mastery);
}

/** The damage that a coefficient stands for, before resistance. */
export function reactionDamage(rules: ReactionRules, coefficient: number, curve: MasteryCurve, source: Source): number {
  return coefficient * levelValue(rules, source.level) * masteryFactor(curve, source) * source.share;
}
