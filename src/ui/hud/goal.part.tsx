import './goal.css';
import hourglass from 'game-icon:sands-of-time';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Quest } from '../../content/quests/quest.ts';
import { TAU } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { currentStep } from '../../sim/quests/standing.ts';
import { heroOf } from '../../sim/state.ts';
import type { InterfaceHost } from '../host.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { type TextKey, text, textOr } from '../text.ts';
import { goalText, personName, questText } from './goal-words.ts';
import { LessonPrompt, lessonOf } from './lesson.tsx';
import type { Notices } from './notices.ts';
import { BEAT_TICKS, type HudPart, type PartProps, useReading } from './part.ts';
import { TapArea } from './tap-area.tsx';

/** The goal's words are put together again only this often. */
const REWORD_TICKS = 2 * BEAT_TICKS;
/** Nearer than this she can see it for herself. */
const LEAST_SHOWN_METRES = 5;
const POINTED_FROM_METRES = 3;
const BEARINGS = 24;
const HURRY_SECONDS = 8;

type Reader = Pick<PartProps, 'host' | 'frames'>;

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
      <Bearing host={host} frames={frames} />
      <strong>{questText(quest)}</strong>
      <Distance host={host} frames={frames} />
      <BoundKeys of="journal" />
      <p role="status">{step.level === game.state.level ? words : text('goal.beyondGate', { words })}</p>
      <TapArea label={text('goal.open')} act={() => host.open('journal')} />
    </div>
  );
}

/** Reads a number on the beat that the rest of the HUD keeps. */
function useBeat({ host, frames }: Reader, read: (host: InterfaceHost) => number): number {
  const last = useRef({ beat: -1, value: 0 }).current;
  return useReading(frames, () => {
    const beat = Math.floor(host.game.state.tick / BEAT_TICKS);
    if (beat !== last.beat) last.value = read(host);
    last.beat = beat;
    return last.value;
  });
}

/** 0 if there is nowhere to go. */
function metresToGoal({ game: { state } }: InterfaceHost): number {
  const { goal } = state.quests;
  return goal && goal.kind !== 'nowhere' ? Math.round(distance(goal.position, heroOf(state).position)) : 0;
}

/** In degrees clockwise from up the screen, or -1 if there is no way to point. */
function degreesToGoal(host: InterfaceHost): number {
  const { state } = host.game;
  if (!state.quests.goal || metresToGoal(host) < POINTED_FROM_METRES) return -1;
  const turns = (host.viewYaw() - yawTowards(heroOf(state).position, state.quests.goal.position)) / TAU;
  return (Math.round((turns - Math.floor(turns)) * BEARINGS) % BEARINGS) * (360 / BEARINGS);
}

/** The minimap has north up, so this is what says which way to turn for a goal that is out of view. */
function Bearing(props: Reader): JSX.Element {
  const degrees = useBeat(props, degreesToGoal);
  return (
    <i class="bearing" style={`rotate:${Math.max(degrees, 0)}deg`}>
      <Icon name={degrees < 0 ? 'goal' : 'hero'} />
    </i>
  );
}

function Distance(props: Reader): JSX.Element | null {
  const metres = useBeat(props, metresToGoal);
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
  events.on('talkBegan', () => notices.dismiss('speech'));
  events.on('stepPassed', ({ quest: id }) => {
    const { state, content } = game;
    const quest = content.quests.byId.get(id);
    if (!quest || id === state.progress.quests.tracked || !currentStep(state.progress, quest)) return;
    notices.add(
      'chip',
      text('toast.questMoved', { title: questText(quest), words: goalText(state, quest) }),
      'goal',
      'quest',
    );
  });
  events.on('questAccepted', ({ quest: id }) =>
    notices.add('chip', text('toast.questAccepted', { title: questText({ id }) }), 'goal', 'quest'),
  );
  events.on('questFinished', ({ quest: id }) => {
    notices.dismiss('quest');
    notices.show({ look: 'triumph', words: questText({ id }), caption: text('toast.questFinished'), topic: 'title' });
  });
  events.on('clockRanOut', () => notices.add('chip', text('toast.clockRanOut'), hourglass, 'quest'));
  events.on('gateRefused', ({ id }) => {
    const shrines = game.state.progress.shrines.cleared.length;
    notices.add('chip', text(`lock.${id}` as TextKey, { shrines }), 'lock', 'gate');
  });
}

export default { hear, Tracker, Free } satisfies HudPart;
