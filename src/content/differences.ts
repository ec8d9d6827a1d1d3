/** Each number less the one before it. Such a list compresses well. */
export function differences(values: readonly number[]): number[] {
  return values.map((value, i) => value - (values[i - 1] ?? 0));
}

/** Undoes `differences`, in place. */
export function sums(values: number[]): number[] {
  for (let i = 1; i < values.length; i++) values[i] += values[i - 1];
  return values;
}
