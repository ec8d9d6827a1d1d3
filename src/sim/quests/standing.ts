import { HOME_LEVEL } from '../../content/quests/conditions.ts';
import type { Quest, Step } from '../../content/quests/quest.ts';
import { spareOf } from '../items/bag.ts';
import type { Progress } from '../progress.ts';
import type { WorldState } from '../state.ts';
import { anyHolds, entryOf, holds } from './conditions.ts';

// Where each quest stands. Nothing here changes anything, so the views ask too.

/** The step of a quest that is under way. */
export function currentStep(progress: Progress, { id, steps }: Quest): Step | undefined {
  const entry = entryOf(progress, id);
  for (let i = 0; entry && i < steps.length; i++) if (!entry.passed.includes(steps[i].id)) return steps[i];
  return undefined;
}

/** Whether a quest could begin now: by itself, or by a word with its giver. */
export function isOpen(state: WorldState, quest: Quest): boolean {
  const { progress } = state;
  return (
    state.level === HOME_LEVEL &&
    !progress.quests.finished.includes(quest.id) &&
    !entryOf(progress, quest.id) &&
    holds(state, quest.requires) &&
    (quest.line === 'main' || !anyHolds(state, quest.lapsesIf))
  );
}

export function giverOf({ line, steps }: Quest): string | null {
  return line !== 'main' && steps[0].kind === 'talk' ? steps[0].to : null;
}

/** What keeps a talk from being had: she has not brought what it takes, or its time has run out. */
export type Hitch = 'lacking' | 'late';

export function hitchOf({ progress, quests }: WorldState, quest: Quest, step: Step): Hitch | null {
  if (step.kind !== 'talk') return null;
  if (step.timed && quests.clock?.quest !== quest.id) return 'late';
  return firstLacking(progress, step.takes) === null ? null : 'lacking';
}

export function firstLacking(progress: Progress, takes: Readonly<Record<string, number>>): string | null {
  for (const item in takes) if (spareOf(progress, item) < takes[item]) return item;
  return null;
}

/** What she has yet to find for the next talk of each quest under way. */
export function itemsWanted(progress: Progress, quests: readonly Quest[]): string[] {
  return quests.flatMap(({ id, steps }) => {
    const entry = entryOf(progress, id);
    const talk = entry && steps.find((step) => step.kind === 'talk' && !entry.passed.includes(step.id));
    return (talk?.kind === 'talk' && firstLacking(progress, talk.takes)) || [];
  });
}

/** The person who would move a quest on if she spoke to them now. */
export function whoAwaits(state: WorldState, quest: Quest): string | null {
  const step = currentStep(state.progress, quest);
  if (!step) return isOpen(state, quest) ? giverOf(quest) : null;
  if (step.kind !== 'talk') return null;
  const hitch = hitchOf(state, quest, step);
  if (hitch === 'late') return step.timed?.from ?? null;
  return hitch ? null : step.to;
}

/** How many things a step counts, or 0 for one that is simply done or not. */
export function needOf(quest: Quest, step: Step): number {
  if (step.kind === 'race') return step.rings.length;
  if (step.kind === 'switch') return step.props.length;
  if (step.kind === 'deed') return step.count;
  if (step.kind !== 'defeat' || !step.pack || step.camp) return 0;
  const { members } = quest.packs[step.pack];
  let count = 0;
  for (let i = 0; i < members.length; i++) count += members[i].count;
  return count;
}

/** How many of them are done. */
export function haveOf({ progress, quests: { clock } }: WorldState, quest: Quest, step: Step): number {
  if (step.kind === 'race') return clock?.quest === quest.id ? clock.rings : 0;
  const entry = entryOf(progress, quest.id);
  return (step.kind === 'switch' ? entry?.marks.length : entry?.count) ?? 0;
}
