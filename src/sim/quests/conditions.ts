import type { Condition } from '../../content/quests/conditions.ts';
import { length2 } from '../../core/maths.ts';
import type { Progress } from '../progress.ts';
import { heroOf, type WorldState } from '../state.ts';
import type { Entry } from './progress.ts';

/** What a quest under way has come to. */
export function entryOf({ quests: { log } }: Progress, quest: string): Entry | undefined {
  return Object.hasOwn(log, quest) ? log[quest] : undefined;
}

export function holds(state: WorldState, condition: Condition): boolean {
  const { near, beyond } = condition;
  if (near && !(state.level === near.level && metresFrom(state, near.at) <= near.metres)) return false;
  if (beyond && !(state.level === beyond.level && metresFrom(state, beyond.at) > beyond.metres)) return false;
  return isInStory(state.progress, condition) && isInWorld(state.progress, condition);
}

export function anyHolds(state: WorldState, conditions: readonly Condition[]): boolean {
  for (let i = 0; i < conditions.length; i++) if (holds(state, conditions[i])) return true;
  return false;
}

/** How far the hero is from a place, seen from above. */
export function metresFrom(state: WorldState, at: readonly [number, number]): number {
  const { position } = heroOf(state);
  return length2(at[0] - position.x, at[1] - position.z);
}

function isInStory(progress: Progress, { finished, passed, chose }: Condition): boolean {
  const { quests } = progress;
  if (finished && !quests.finished.includes(finished)) return false;
  if (chose && !(Object.hasOwn(quests.chosen, chose[0]) && quests.chosen[chose[0]].includes(chose[1]))) return false;
  if (!passed || quests.finished.includes(passed[0])) return true;
  return entryOf(progress, passed[0])?.passed.includes(passed[1]) ?? false;
}

function isInWorld(progress: Progress, condition: Condition): boolean {
  const { shrines, defeated, recruited, solved, opened, awakened } = condition;
  return (
    (!shrines || progress.shrines.cleared.length >= shrines) &&
    (!defeated || progress.bosses.defeated.includes(defeated)) &&
    (!recruited || progress.party.recruited.includes(recruited)) &&
    (!solved || progress.props.solved.includes(solved)) &&
    (!opened || progress.openedChests.includes(opened)) &&
    (!awakened || progress.waystones.includes(awakened))
  );
}
