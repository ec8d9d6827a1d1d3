import type { JSX } from 'preact';
import type { Element } from '../../content/elements.ts';
import { ELEMENTS } from '../../content/elements.ts';
import type { Lesson } from '../../content/quests/quest.ts';
import { flatDistance } from '../../core/vector.ts';
import { ACTION_KEYS, AXIS_KEYS, SCREEN_KEYS } from '../../input/bindings.ts';
import type { GameView } from '../../sim/game-view.ts';
import { currentStep, hitchOf } from '../../sim/quests/standing.ts';
import { heroOf } from '../../sim/state.ts';
import { Icon, type IconSource } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { text, textOr } from '../text.ts';
import { MOVE_KEYS } from './messages.tsx';
import { type PartProps, useReading } from './part.ts';

/** A lesson about a place waits until she is this near to it. One about getting there does not. */
const TAUGHT_WITHIN_METRES = 16;

/** What each lesson shows: its keys, and under a thumb the icon of its button. `element` is the one in hand. */
const SIGNS: Record<Lesson, { keys: readonly string[]; icon?: IconSource | 'element' | 'next' }> = {
  move: { keys: MOVE_KEYS },
  look: { keys: AXIS_KEYS.lookRight },
  attack: { keys: [ACTION_KEYS.attack[0]], icon: 'attack' },
  blink: { keys: [ACTION_KEYS.blink[0]], icon: 'blink' },
  sprint: { keys: [ACTION_KEYS.blink[0]], icon: 'blink' },
  skill: { keys: [ACTION_KEYS.skill[0]], icon: 'element' },
  switch: { keys: [ACTION_KEYS.nextElement[0]], icon: 'next' },
  reaction: { keys: [ACTION_KEYS.skill[0]], icon: 'element' },
  quickSlot: { keys: [ACTION_KEYS.quick1[0]], icon: 'herb' },
  interact: { keys: [ACTION_KEYS.interact[0]], icon: 'waystone' },
  glide: { keys: [ACTION_KEYS.jump[0]], icon: 'jump' },
  finder: { keys: [SCREEN_KEYS.map], icon: 'map' },
};

/** The control that the tracked step is pointing out just now. A step that wants an element first points to the switch. */
export function lessonOf({ state, content }: GameView): Lesson | null {
  const { goal, clock } = state.quests;
  const quest = goal && content.quests.byId.get(goal.quest);
  const step = quest && currentStep(state.progress, quest);
  if (!step?.lesson || !quest || state.activity || step.level !== state.level || clock?.rings) return null;
  const hero = heroOf(state);
  const { lesson, element } = step;
  if (lesson === 'sprint') return hero.state === 'sprint' || hitchOf(state, quest, step) ? null : lesson;
  if (goal.kind !== 'nowhere' && flatDistance(goal.position, hero.position) > TAUGHT_WITHIN_METRES) return null;
  return element && hero.element !== element ? 'switch' : lesson;
}

/** One line with the key or the button to press. The styles make that button glow too. */
export function LessonPrompt({ host: { game }, readings, notices, device, frames }: PartProps): JSX.Element | null {
  const lesson = useReading(frames, () => lessonOf(game));
  if (!lesson || notices.lessons.way.value !== 'foot') return null;
  const { keys, icon } = SIGNS[lesson];
  const isTouch = device === 'touch';
  const words = text(`lesson.${lesson}`);
  return (
    <p class="lesson" role="status" key={lesson} data-lesson={lesson}>
      {!isTouch && keys.map((code) => <Key key={code} code={code} />)}
      {isTouch && (icon ? <Icon name={iconOf(icon, readings.element.value)} /> : <i class="fingertip" />)}
      <span>{isTouch ? textOr(`lesson.${lesson}.touch`, words) : words}</span>
    </p>
  );
}

function iconOf(icon: IconSource | 'element' | 'next', element: Element): IconSource {
  if (icon === 'next') return ELEMENTS[(ELEMENTS.indexOf(element) + 1) % ELEMENTS.length];
  return icon === 'element' ? element : icon;
}
