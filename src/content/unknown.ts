import { distance } from 'fastest-levenshtein';

/** Longer than any name that is worth comparing or repeating. */
const LONGEST = 60;
/** A name that is part of another is nearer to it than two slips are, and farther than one. */
const PART_SLIPS = 1.5;
const SHORTEST_PART = 3;
/** Any name may have two slips, which is what swapping two letters costs. A long one may have this share wrong. */
const SLIPS = { least: 2, share: 0.4 };
const MOST_LISTED = 30;

/** The known name that a mistaken one most likely stands for, if any is close. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const given = name.slice(0, LONGEST).toLowerCase();
  let best: string | undefined;
  let fewest = Math.min(Math.max(SLIPS.least, given.length * SLIPS.share), given.length - 1) + 0.01;
  for (const candidate of known) {
    const slips = slipsBetween(given, candidate.toLowerCase());
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

function slipsBetween(given: string, candidate: string): number {
  const slips = distance(given, candidate);
  const [short, long] = given.length < candidate.length ? [given, candidate] : [candidate, given];
  // Of the names that it is part of, the one with least left over wins.
  const isPart = short.length >= SHORTEST_PART && long.includes(short);
  return isPart ? Math.min(slips, PART_SLIPS + slips / (4 * LONGEST)) : slips;
}

/** The words for a name that nothing has: the nearest one that exists or, with none near, what there is. */
export function noSuch(what: string, name: string, known: Iterable<string>): string {
  const names = [...known];
  const match = nearest(name, names);
  const shown = JSON.stringify(name.length > LONGEST ? `${name.slice(0, LONGEST)}…` : name);
  if (match !== undefined) return `There is no ${what} ${shown}. Did you mean "${match}"?`;
  const rest = names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : '';
  return `There is no ${what} ${shown}. There are: ${names.slice(0, MOST_LISTED).join(', ') || 'none'}${rest}`;
}

/** The same, or `null` if the name is known or none is given. */
export function unknown(what: string, name: string | undefined, known: Iterable<string>): string | null {
  if (name === undefined) return null;
  const names = [...known];
  return names.includes(name) ? null : noSuch(what, name, names);
}
