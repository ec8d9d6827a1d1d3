import { z } from 'zod';
import type { Camp } from '../../content/camp.ts';

/** What the monster finder looks for. Another kind needs only its case in `campHas` and `quarriesIn`. */
export const quarrySchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('species'), name: z.string().max(100) }),
]);
export type Quarry = z.output<typeof quarrySchema>;

export function campHas({ members }: Camp, quarry: Quarry): boolean {
  return members.some(({ species }) => species === quarry.name);
}

/** All that can be looked for among some camps. */
export function quarriesIn(camps: readonly Camp[]): Quarry[] {
  const names = new Set(camps.flatMap(({ members }) => members.map(({ species }) => species)));
  return [...names].sort().map((name) => ({ kind: 'species', name }));
}
