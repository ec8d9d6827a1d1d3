import type { ItemsContent } from './index.ts';

/** Longer than any id that is worth comparing. */
const LONGEST = 60;
/** An id that is part of another is nearer to it than two slips are, and farther than one. */
const PART_DISTANCE = 1.5;

/** How many letters must be added, dropped or changed to turn one word into another. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (from[i] === to[j] ? 0 : 1)));
    row = next;
  }
  return row[to.length];
}

/** The complaint about an id that names no item, with the nearest that does, or `null`. */
export function unknownItem({ list }: ItemsContent, id: string): string | null {
  if (list.has(id)) return null;
  const given = id.slice(0, LONGEST);
  const distanceTo = (known: string): number =>
    Math.min(editDistance(given, known), known.includes(given) || given.includes(known) ? PART_DISTANCE : Infinity);
  const [nearest] = [...list.keys()].sort((a, b) => distanceTo(a) - distanceTo(b));
  return `There is no item "${given}". Did you mean "${nearest}"?`;
}
