import type { ReactionRule } from '../contact.ts';
import { quickenedHit } from './quicken.ts';

/** Lightning hits a quickened bearer harder. */
export const aggravate: ReactionRule = quickenedHit('aggravate');
