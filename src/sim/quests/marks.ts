import type { Content } from '../../content/content.ts';
import type { WorldState } from '../state.ts';
import { entryOf } from './conditions.ts';
import { whoAwaits } from './standing.ts';

/** What shows over a person's head: they have a quest to give, or are the next step of one. */
export function markOf(state: WorldState, { quests: { list } }: Content, person: string): 'offer' | 'ready' | null {
  let mark: 'offer' | null = null;
  for (let i = 0; i < list.length; i++) {
    if (whoAwaits(state, list[i]) !== person) continue;
    if (entryOf(state.progress, list[i].id)) return 'ready';
    mark = 'offer';
  }
  return mark;
}
