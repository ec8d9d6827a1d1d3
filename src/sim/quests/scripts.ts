import { chatterKey, questKey } from '../../content/quests/keys.ts';
import type { Quest, StepChoice, StepOf } from '../../content/quests/quest.ts';
import { STATIONS } from '../../content/trades/index.ts';
import type { Site } from '../world/site.ts';
import { entryOf, holds } from './conditions.ts';
import { currentStep, giverOf, hitchOf, whoAwaits } from './standing.ts';
import type { Choice, Line, Talk } from './state.ts';

/** The choice that ends any dialogue with nothing decided. */
export const LEAVE = 'leave';

export type Script = Omit<Talk, 'person' | 'index'>;

const GOODBYE: Choice = { id: LEAVE, key: 'talk.goodbye', look: 'leave' };
const NOT_NOW: Choice = { id: LEAVE, key: 'talk.notNow', look: 'leave' };

/** What a person says on being spoken to, or `null` if they have nothing. With one matter to raise they come straight to it. */
export function openingOf(site: Site, person: string): Script | null {
  const { state, content } = site;
  const { list } = content.quests;
  const matters = list.filter((quest) => whoAwaits(state, quest) === person);
  const station = STATIONS.find((each) => content.trades.keepers[each] === person);
  if (!station && matters.length === 1) return scriptOf(site, matters[0]);
  const line = chat(site, person);
  if (!line) return matters.length > 0 ? scriptOf(site, matters[0]) : null;
  const choices = matters.map(
    (quest): Choice => ({
      id: quest.id,
      key: questKey(quest),
      look: entryOf(state.progress, quest.id) ? 'ready' : 'offer',
    }),
  );
  if (station) choices.unshift({ id: station, key: `talk.${station}`, look: station });
  return { lines: [line], choices: choices.length > 0 ? [...choices, GOODBYE] : [], quest: null, choice: null };
}

/** The talk that a quest is waiting for: its current step or, before it has begun, its first. */
export function talkStepOf({ state }: Site, quest: Quest): StepOf<'talk'> {
  return (currentStep(state.progress, quest) ?? quest.steps[0]) as StepOf<'talk'>;
}

export function scriptOf(site: Site, quest: Quest): Script {
  const step = talkStepOf(site, quest);
  if (step.timed && hitchOf(site.state, quest, step) === 'late') {
    const line = { speaker: step.timed.from, key: questKey(quest, step.id, 'again') };
    return { lines: [line], choices: [], quest: quest.id, choice: null };
  }
  const replies = step.choices.map(({ id }): Choice => ({ id, key: questKey(quest, step.id, id), look: 'reply' }));
  const choices = replies.length > 0 ? [...replies, NOT_NOW] : [];
  return { lines: linesOf(step.lines, questKey(quest, step.id)), choices, quest: quest.id, choice: null };
}

export function replyTo(quest: Quest, step: StepOf<'talk'>, { id, lines }: StepChoice): Script {
  return { lines: linesOf(lines, questKey(quest, step.id, id)), choices: [], quest: quest.id, choice: id };
}

function linesOf(speakers: readonly string[], key: string): Line[] {
  return speakers.map((speaker, index) => ({ speaker, key: `${key}.${index + 1}` }));
}

/** In turn: a reminder of each of their quests, where the story has got to, and their asides. */
function chat({ state, content }: Site, person: string): Line | null {
  const { list, chatter } = content.quests;
  // Nobody is reminded of what she has come to say is done.
  const reminders = list.filter(
    (quest) => giverOf(quest) === person && entryOf(state.progress, quest.id) && whoAwaits(state, quest) !== person,
  );
  const says = chatter[person]?.filter(({ when }) => holds(state, when)) ?? [];
  const latest = says.findLast(({ aside }) => !aside);
  const keys = [
    ...reminders.map((quest) => questKey(quest, 'reminder')),
    ...says.filter((each) => each === latest || each.aside).map(({ id }) => chatterKey(person, id)),
  ];
  if (keys.length === 0) return null;
  const turn = state.quests.chats[person] ?? 0;
  state.quests.chats[person] = turn + 1;
  return { speaker: person, key: keys[turn % keys.length] };
}
