import './lesson.css';
import type { JSX } from 'preact';
import { ELEMENTS, type Element } from '../../content/elements.ts';
import { HERO_KIND } from '../../content/load.ts';
import type { Lesson, Step } from '../../content/quests/quest.ts';
import { flatDistance } from '../../core/vector.ts';
import { QUICK_ACTIONS } from '../../input/bindings.ts';
import { type Control, MOVE_CONTROLS, TURN_CONTROLS } from '../../input/keymap.ts';
import type { GameView } from '../../sim/game-view.ts';
import { countOf } from '../../sim/items/bag.ts';
import { currentStep, hitchOf } from '../../sim/quests/standing.ts';
import { heroOf } from '../../sim/state.ts';
import { hands } from '../hands.ts';
import { Icon, type IconSource } from '../icon.tsx';
import { ItemIcon } from '../items/item-icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { text, textOr } from '../text.ts';
import { type PartProps, useReading } from './part.ts';

/** A lesson about a place waits until she is this near to it. One about getting there does not. */
const TAUGHT_WITHIN_METRES = 16;

/** No step teaches the burst, since nobody knows when it will first be ready. */
type Taught = Lesson | 'burst';

/** The keys that a lesson names and, for a thumb, the picture on its button. A drag has no button. */
interface Sign {
  keys: readonly Control[];
  picture?: JSX.Element;
  /** What glows, where that is not named after the lesson, and the part of the HUD that it is in. */
  aside?: { glows: string; near: 'slots' | 'elements' | 'map' };
}

/** The tracked step, if it has a lesson that is to be shown now. */
function taughtStep({ state, content }: GameView): Step | null {
  const { goal, clock } = state.quests;
  const quest = goal && content.quests.byId.get(goal.quest);
  const step = quest && currentStep(state.progress, quest);
  if (!step?.lesson || !quest || state.activity || step.level !== state.level || clock?.rings) return null;
  const hero = heroOf(state);
  const isNoUse = hero.state === 'sprint' || hero.control.winded;
  if (step.lesson === 'sprint') return isNoUse || hitchOf(state, quest, step) ? null : step;
  return goal.kind === 'nowhere' || flatDistance(goal.position, hero.position) <= TAUGHT_WITHIN_METRES ? step : null;
}

/** The control that is being pointed out. A step that wants an element first points to the switch. */
export function lessonOf(game: GameView): Lesson | null {
  const step = taughtStep(game);
  const hero = heroOf(game.state);
  if (!step?.lesson) return null;
  if (!step.element) return step.lesson;
  // A companion has skills of their own, and cannot switch.
  if (hero.kind !== HERO_KIND) return null;
  return hero.element === step.element ? step.lesson : 'switch';
}

/** One line with the key or the button to press. The styles make that button glow too. */
export function LessonPrompt({ host: { game }, readings, notices, device, frames }: PartProps): JSX.Element | null {
  const lesson = useReading(frames, () => lessonOf(game) ?? (notices.lessons.teachesBurst ? 'burst' : null));
  const held = readings.element.value;
  const wanted = useReading(frames, () => taughtStep(game)?.element) ?? held;
  if (!lesson || notices.lessons.way.value !== 'foot') return null;
  const { progress } = game.state;
  const slot = Math.max(
    progress.items.quickSlots.findIndex((item) => item && countOf(progress, item) > 0),
    0,
  );
  const { keys, picture, aside } = signOf(lesson, held, wanted, slot, progress.items.quickSlots[slot]);
  const isTouch = device === 'touch';
  const words = text(`lesson.${lesson}`, { element: text(`element.${wanted}`).toLowerCase() });
  return (
    <p class="lesson" role="status" key={lesson} data-lesson={aside?.glows ?? lesson} data-near={aside?.near}>
      {isTouch ? (picture ?? <i class="fingertip" />) : <BoundKeys of={keys} />}
      <span>{textOr(`lesson.${lesson}.${device}`, words)}</span>
    </p>
  );
}

function signOf(lesson: Taught, held: Element, wanted: Element, slot: number, item: string | null): Sign {
  const sign = (control: Control, icon: IconSource): Sign => ({ keys: [control], picture: <Icon name={icon} /> });
  // On a pad, pressing again and again is easier to learn than the wheel.
  const isNext = hands.device.value === 'pad' || ELEMENTS[(ELEMENTS.indexOf(held) + 1) % ELEMENTS.length] === wanted;
  const signs: Record<Taught, Sign> = {
    move: { keys: MOVE_CONTROLS },
    look: { keys: TURN_CONTROLS },
    attack: sign('attack', 'attack'),
    blink: sign('blink', 'blink'),
    sprint: sign('blink', 'blink'),
    skill: sign('skill', held),
    switch: isNext
      ? sign('nextElement', wanted)
      : { ...sign(wanted, wanted), aside: { glows: wanted, near: 'elements' } },
    reaction: sign('skill', held),
    burst: sign('burst', held),
    quickSlot: {
      keys: [QUICK_ACTIONS[slot]],
      picture: <b>{item && <ItemIcon id={item} />}</b>,
      aside: { glows: QUICK_ACTIONS[slot], near: 'slots' },
    },
    interact: sign('interact', 'waystone'),
    glide: sign('jump', 'jump'),
    finder: { ...sign('map', 'map'), aside: { glows: 'finder', near: 'map' } },
  };
  return signs[lesson];
}
