/** One line of the benchmark's table. It meets its target, if it has one, by being no higher. */
export interface Row {
  measure: string;
  value: number;
  target?: number;
  unit: string;
}

export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)];
}

export const HEADER = '| Measure | Result | Target | Met |\n|---|---|---|---|';

export function formatRow({ measure, value, target, unit }: Row): string {
  const amount = (number: number): string => `${Number(number.toPrecision(3))} ${unit}`.trim();
  const verdict = target === undefined ? ' | ' : `${amount(target)} | ${value <= target ? 'yes' : 'NO'}`;
  return `| ${measure} | ${amount(value)} | ${verdict} |`;
}
