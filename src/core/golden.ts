const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A share from 0 to 1 for each index. Any run of indices is spread evenly, and neighbours differ widely. */
export function goldenShare(index: number): number {
  return (index * GOLDEN_RATIO) % 1;
}
