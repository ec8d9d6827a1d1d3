import { DESCENT_LEVEL } from '../../../content/descent/index.ts';
import { MAX_RUN_SEED } from '../../../sim/descent/progress.ts';

/** Six digits are easy to pass on by word of mouth. */
const RANDOM_SEEDS = 1_000_000;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % RANDOM_SEEDS;
}

/** The seed in a typed number or a pasted link, or `null`. */
export function seedIn(typed: string): number | null {
  const digits = /(?:^|[?&]seed=)(\d+)(?:$|[&#])/.exec(typed.trim())?.[1];
  return digits !== undefined && Number(digits) <= MAX_RUN_SEED ? Number(digits) : null;
}

/** The address that starts a throwaway run of a seed, from the page's own. */
export function linkTo(seed: number, pageAddress: string): string {
  return new URL(`?level=${DESCENT_LEVEL}&seed=${seed}`, pageAddress).href;
}
