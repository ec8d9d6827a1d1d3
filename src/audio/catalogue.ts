import type { Effect, SoundBank } from '../content/sounds.ts';

export type Listing = Pick<Effect, 'priority' | 'reachMetres' | 'gapSeconds'> & { name: string };

/** What the page needs to know of the bank, in its order. The synthesiser sends it, so the page never loads a recipe. */
export interface Catalogue {
  effects: Listing[];
  beds: string[];
  themes: string[];
  stingers: string[];
}

export function catalogueOf({ effects, beds, themes, stingers }: SoundBank): Catalogue {
  return {
    effects: Object.entries(effects).map(([name, { priority, reachMetres, gapSeconds }]) => ({
      name,
      priority,
      reachMetres,
      gapSeconds,
    })),
    beds: Object.keys(beds),
    themes: Object.keys(themes),
    stingers: Object.keys(stingers),
  };
}
