import './goal.css';
import lock from 'game-icon:padlock';
import hourglass from 'game-icon:sands-of-time';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Quest } from '../../content/quests/quest.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { distance } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { currentStep } from '../../sim/quests/standing.ts';
import { heroOf } from '../../sim/state.ts';
import type { InterfaceHost } from '../host.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { type TextKey, text, textOr } from '../text.ts';
import { LessonPrompt, lessonOf } from './goal-lesson.tsx';
import { goalText, personName, questText } from './goal-words.ts';
import type { Notices } from './notices.ts';
import { type HudPart, type PartProps, useReading } from './part.ts';
import { TapArea } from './tap-area.tsx';

/** The goal's words are put together again only this often. */
const REWORD_TICKS = 15;
/** Nearer than this she can see it for herself. */
const LEAST_SHOWN_METRES = 5;
const HURRY_SECONDS = 8;

function trackedQuest({ state, content }: GameView): Quest | undefined {
  return state.quests.goal ? content.quests.byId.get(state.quests.goal.quest) : undefined;
}

function Tracker({ host, frames }: PartProps): JSX.Element | null {
  const { game } = host;
  const said = useRef({ beat: -1, words: '', step: undefined as unknown });
  const quest = useReading(frames, () => trackedQuest(game));
  const step = useReading(frames, () => quest && currentStep(game.state.progress, quest));
  const words = useReading(frames, () => {
    const beat = Math.floor(game.state.tick / REWORD_TICKS);
    if (quest && (beat !== said.current.beat || step !== said.current.step))
      said.current = { beat, step, words: goalText(game.state, quest) };
    return said.current.words;
  });
  if (!quest || !step) return null;
  return (
    <div class="goal" data-line={quest.line} key={`${quest.id} ${step.id}`}>
      <Icon name="goal" />
      <strong>{questText(quest)}</strong>
      <BoundKeys of="journal" />
      <p>
        <span role="status">{words}</span> <Distance host={host} frames={frames} />
      </p>
      <TapArea label={text('goal.open')} act={() => host.open('journal')} />
    </div>
  );
}

function Distance({ host: { game }, frames }: Pick<PartProps, 'host' | 'frames'>): JSX.Element | null {
  const metres = useReading(frames, () => {
    const { goal } = game.state.quests;
    return goal && goal.kind !== 'nowhere' ? Math.round(distance(goal.position, heroOf(game.state).position)) : 0;
  });
  return metres < LEAST_SHOWN_METRES ? null : <small>{text('map.metres', { metres })}</small>;
}

function Clock({ host: { game }, frames }: PartProps): JSX.Element | null {
  const seconds = useReading(frames, () => Math.ceil((game.state.quests.clock?.ticksLeft ?? 0) / TICKS_PER_SECOND));
  if (seconds === 0) return null;
  return (
    <p class="quest-clock" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      <Icon name={hourglass} />
      {text('goal.seconds', { seconds })}
    </p>
  );
}

function Free(props: PartProps): JSX.Element {
  return (
    <>
      <Clock {...props} />
      <LessonPrompt {...props} />
    </>
  );
}

function hear(notices: Notices, { game }: InterfaceHost): void {
  const { events } = game;
  // The opening teaches the same things, one at a time.
  if (lessonOf(game)) notices.hinting.value = false;
  events.on('remarked', ({ speaker, key }) => notices.quote(personName(speaker), textOr(key, ''), speaker));
  events.on('talkBegan', () => {
    notices.toasts.value = notices.toasts.value.filter(({ look }) => look !== 'speech');
  });
  events.on('questAccepted', ({ quest: id }) =>
    notices.add('chip', text('toast.questAccepted', { title: questText({ id }) }), 'goal', 'quest'),
  );
  events.on('questFinished', ({ quest: id }) => {
    notices.add('triumph', questText({ id }), 'goal', 'title');
    notices.add('chip', text('toast.questFinished'), 'check', 'quest');
  });
  events.on('clockRanOut', () => notices.add('chip', text('toast.clockRanOut'), hourglass, 'quest'));
  events.on('gateRefused', ({ id }) => {
    const shrines = game.state.progress.shrines.cleared.length;
    notices.add('chip', text(`lock.${id}` as TextKey, { shrines }), lock, 'gate');
  });
}

export default { hear, Tracker, Free } satisfies HudPart;
