import type { Intent } from '../../intent.ts';
import type { Character } from '../../state.ts';
import type { Site } from '../../world/site.ts';

/** Decides what a character tries to do this tick. It only produces an Intent; the managers move the body. */
export type Strategy = (character: Character, player: Intent, site: Site) => Intent;
