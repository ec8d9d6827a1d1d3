/** Counts by id. An id such as `constructor` must not find what every object inherits. */
export type Tally = Record<string, number>;

export function countIn(tally: Readonly<Tally>, id: string): number {
  return Object.hasOwn(tally, id) ? tally[id] : 0;
}

/** Adds a count, which may be negative. An entry that reaches 0 goes. */
export function addTo(tally: Tally, id: string, count: number): void {
  const total = countIn(tally, id) + count;
  if (total > 0) tally[id] = total;
  else delete tally[id];
}
