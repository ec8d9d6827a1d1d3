import { questKey } from '../../content/quests/keys.ts';
import type { Quest } from '../../content/quests/quest.ts';
import { spareOf } from '../../sim/items/bag.ts';
import { currentStep, firstLacking, haveOf, hitchOf, needOf } from '../../sim/quests/standing.ts';
import type { WorldState } from '../../sim/state.ts';
import { nameOf, text, textOr } from '../text.ts';

/** A quest's title, or another of its strings. It is empty if there is none. */
export function questText(quest: Pick<Quest, 'id'>, ...parts: string[]): string {
  return textOr(questKey(quest, ...parts), '');
}

/** A villager's name, or a fighter's. */
export function personName(kind: string): string {
  return textOr(`villager.${kind}`, nameOf('fighter', kind));
}

/** What there is to do next in a quest, with how much of it is done. */
export function goalText(state: WorldState, quest: Quest): string {
  const step = currentStep(state.progress, quest) ?? quest.steps[0];
  const hitch = hitchOf(state, quest, step);
  const words = (hitch && questText(quest, step.id, hitch)) || questText(quest, step.id);
  const item = hitch === 'lacking' && step.kind === 'talk' ? firstLacking(state.progress, step.takes) : null;
  const have = item ? spareOf(state.progress, item) : haveOf(state, quest, step);
  const need = item && step.kind === 'talk' ? step.takes[item] : needOf(quest, step);
  return need > 1 ? text('goal.count', { words, have, need }) : words;
}
