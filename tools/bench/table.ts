/** One line of the benchmark's table. It meets its target, if it has one, by being no higher. */
export interface Row {
  measure: string;
  /** One result, or those of several runs. */
  value: number | readonly number[];
  target?: number;
  unit: string;
}

/** How often a measure is repeated if it is of one moment, which a busy machine can double. */
export const RUNS = 5;

export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)];
}

export const HEADER = '| Measure | Result | Target | Met |\n|---|---|---|---|';

/** Several runs are given as their median and their range, and with how many met the target if not all did. */
export function formatRow({ measure, value, target, unit }: Row): string {
  const runs = [value].flat();
  const rounded = (number: number): number => Number(number.toPrecision(3));
  const amount = (number: number): string => `${rounded(number)} ${unit}`.trim();
  const range = runs.length > 1 ? ` (${rounded(Math.min(...runs))} to ${rounded(Math.max(...runs))})` : '';
  const goal = target === undefined ? ' | ' : `${amount(target)} | ${verdictOf(runs, target)}`;
  return `| ${measure} | ${amount(percentile(runs, 0.5))}${range} | ${goal} |`;
}

function verdictOf(runs: readonly number[], target: number): string {
  const met = runs.filter((run) => run <= target).length;
  if (met === runs.length) return 'yes';
  return met === 0 ? 'NO' : `${met} of ${runs.length}`;
}
