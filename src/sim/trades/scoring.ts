import { MAX_TEMPER } from '../../content/items/item.ts';
import type { Finish, HammerRules } from '../../content/trades/index.ts';
import { GRADES, type Grade } from './progress.ts';
import type { Bonus } from './state.ts';

/** A cue is counted in beats, and the strike falls on the next. */
export const CUE_BEATS = 3;

export function gradeOf({ windowTicks }: HammerRules, lateTicks: number): Grade {
  const off = Math.abs(lateTicks);
  return off <= windowTicks.perfect ? 'perfect' : off <= windowTicks.good ? 'good' : 'miss';
}

export function pointsOf(grades: readonly Grade[]): number {
  return grades.reduce((sum, grade) => sum + GRADES.indexOf(grade), 0);
}

export function mostPoints({ cueTicks }: HammerRules): number {
  return cueTicks.length * GRADES.indexOf('perfect');
}

export function finishOf({ finishes }: HammerRules, grades: readonly Grade[]): Finish | undefined {
  const scored = pointsOf(grades);
  return finishes.findLast(({ points }) => points <= scored);
}

/** What a finish is worth on a piece that has some temper already. */
export function bonusOf(finish: Finish | undefined, temper: number, paidCoins: number): Bonus {
  if (!finish) return { finish: null, temper: 0, coins: 0 };
  return {
    finish: finish.name,
    temper: Math.min(finish.temper, MAX_TEMPER - temper),
    coins: Math.floor(paidCoins * finish.refundShare),
  };
}
