import type { Quality } from '../../quality.ts';
import type { Batch } from './batch.ts';

/** Triangles for each pixel of a figure's size, when there are enough to go round. */
const FULL_DENSITY = 10;
/** Each step of thrift multiplies the density by this. */
const STEP = 0.8;
const MAX_STEPS = 16;
/** Detail comes back only with this share of the budget to spare, so that it does not flicker. */
const SLACK = 0.1;

/** The triangles of all passes: for a camp, for each monster in sight, and for any crowd. */
const BUDGETS: Record<Quality, { base: number; each: number; most: number }> = {
  low: { base: 10_000, each: 400, most: 100_000 },
  medium: { base: 36_000, each: 1_100, most: 300_000 },
  high: { base: 100_000, each: 2_500, most: 800_000 },
};

export function triangleBudget(quality: Quality, figures: number): number {
  const { base, each, most } = BUDGETS[quality];
  return Math.min(base + each * figures, most);
}

type Costed = Pick<Batch, 'cost'>;

/** Lowers everyone's detail together until the triangles fit, so the nearest always have the most. */
export class DetailGovernor {
  private steps = 0;

  /** The triangles for each pixel of a figure's size. A crowd that cannot fit gets the coarsest detail, and is all drawn. */
  density(batches: readonly Costed[], budget: number): number {
    while (this.steps > 0 && costOf(batches, this.steps - 1) <= budget * (1 - SLACK)) this.steps--;
    while (this.steps < MAX_STEPS && costOf(batches, this.steps) > budget) this.steps++;
    return densityAt(this.steps);
  }
}

function densityAt(steps: number): number {
  return FULL_DENSITY * STEP ** steps;
}

function costOf(batches: readonly Costed[], steps: number): number {
  let total = 0;
  for (let i = 0; i < batches.length; i++) total += batches[i].cost(densityAt(steps));
  return total;
}
