import type { ReactionRule } from '../contact.ts';
import { quickenedHit } from './quicken.ts';

/** Grass hits a quickened bearer harder. */
export const spread: ReactionRule = quickenedHit('spread');
