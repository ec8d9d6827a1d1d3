import { isTraversing } from '../../sim/character/states.ts';
import type { Character } from '../../sim/state.ts';
import type { IconName } from '../icon.tsx';
import type { TextKey } from '../text.ts';

/** How the hero is getting about. `aloft` is high enough to open the glider. */
export type Way = 'foot' | 'aloft' | 'climb' | 'glide' | 'swim';

/** What a button does. */
export interface Use {
  icon: IconName;
  name: TextKey;
}

/** The buttons that change their meaning with each way, which are also what its hint lists. */
export const USES: Record<Way, Partial<Record<'jump' | 'blink' | 'attack', Use>>> = {
  foot: {},
  aloft: { jump: { icon: 'glide', name: 'way.glide' } },
  climb: { jump: { icon: 'leap', name: 'way.leap' }, blink: { icon: 'drop', name: 'way.letGo' } },
  glide: {
    jump: { icon: 'drop', name: 'way.close' },
    attack: { icon: 'attack', name: 'way.plunge' },
  },
  swim: { blink: { icon: 'swim', name: 'way.swimFast' } },
};

export function wayOf({ state, traversal }: Character): Way {
  if (isTraversing(state)) return traversal.feat === 'vault' ? 'foot' : state;
  return traversal.mayGlide ? 'aloft' : 'foot';
}
