import type { Content } from '../../content/content.ts';
import type { Quest } from '../../content/quests/quest.ts';
import { STATIONS } from '../../content/trades/index.ts';
import { isWithin } from '../../core/unboxed.ts';
import type { WorldState } from '../state.ts';
import { personNamed } from '../village/people.ts';
import { entryOf } from './conditions.ts';
import { giverOf, isOpen, whoAwaits } from './standing.ts';

/** Of the givers within so many metres of each other, only so many are marked. The rest can be asked all the same. */
const CROWD = { metres: 90, marks: 3 };

/** What shows over a person's head: they have a quest to give, or are the next step of one. */
export function markOf(state: WorldState, content: Content, person: string): 'offer' | 'ready' | null {
  const { list } = content.quests;
  let mark: 'offer' | null = null;
  for (let i = 0; i < list.length; i++) {
    if (whoAwaits(state, list[i]) !== person) continue;
    if (entryOf(state.progress, list[i].id)) return 'ready';
    if (countAhead(state, content, i) < CROWD.marks) mark = 'offer';
  }
  return mark;
}

/** Whether a person has a quest to give, or has given one that is under way. */
export function hasQuest(state: WorldState, { quests: { list } }: Content, person: string): boolean {
  for (let i = 0; i < list.length; i++)
    if (giverOf(list[i]) === person && (entryOf(state.progress, list[i].id) || isOpen(state, list[i]))) return true;
  return false;
}

/** How many of the offers made near that of the quest at `index` come before it. */
function countAhead(state: WorldState, content: Content, index: number): number {
  const { list } = content.quests;
  const giver = personNamed(state, giverOf(list[index]) ?? '');
  const rank = rankOf(content, list[index]);
  let count = 0;
  for (let i = 0; giver && i < list.length; i++) {
    const isAhead = (rankOf(content, list[i]) - rank || i - index) < 0;
    const other = isAhead && isOpen(state, list[i]) && personNamed(state, giverOf(list[i]) ?? '');
    if (other && isWithin(other.position, giver.position, CROWD.metres)) count += 1;
  }
  return count;
}

/** Companions come first, then the quests that teach a station, then the rest, and sequels last. */
function rankOf({ trades }: Content, quest: Quest): number {
  if (quest.line === 'companion') return 0;
  if (quest.requires.finished) return 3;
  for (let i = 0; i < STATIONS.length; i++) if (trades.keepers[STATIONS[i]] === giverOf(quest)) return 1;
  return 2;
}
