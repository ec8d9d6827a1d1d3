import { heightAt } from '../../../src/content/heightfield.ts';
import type { Quest, Step, StepOf } from '../../../src/content/quests/quest.ts';
import { toTicks } from '../../../src/core/time.ts';
import { type Vec3, vec3 } from '../../../src/core/vector.ts';
import { Button, type Intent } from '../../../src/sim/intent.ts';
import { currentStep, haveOf, isOpen, whoAwaits } from '../../../src/sim/quests/standing.ts';
import type { Hands } from '../hands.ts';
import { Stuck } from '../stuck.ts';
import { DEEDS } from './deeds.ts';
import { fetch } from './fetching.ts';
import { converse, followGoal } from './people.ts';

const MOST_TRIES = 8;
/** Long enough for a quest to notice what has been done. */
const NOTICE_TICKS = 16;
const CAST_FROM_METRES = 3.5;
const FLIGHT_TICKS = toTicks(40);
/** She takes off this near to a race's first ring. */
const LEAP_METRES = 13;

/**
 * Plays a quest until it is finished, or its next step lies beyond a gate: a shrine, or another level. Returns whether
 * it is finished. `prefers` names the choices to make.
 */
export function playQuest(hands: Hands, id: string, prefers: readonly string[] = []): boolean {
  while (playStep(hands, id, prefers));
  return hands.game.state.progress.quests.finished.includes(id);
}

/** Accepts a quest, or passes its current step. Returns false if there was nothing to do in this level. */
export function playStep(hands: Hands, id: string, prefers: readonly string[] = []): boolean {
  const { game } = hands;
  const quest = game.content.quests.byId.get(id) as Quest;
  hands.wait(NOTICE_TICKS);
  const current = currentStep(game.state.progress, quest);
  const step = current ?? (isOpen(game.state, quest) ? quest.steps[0] : undefined);
  if (step?.level !== game.level.name || (step.kind === 'until' && step.condition.shrines)) return false;
  const isDone = (): boolean =>
    currentStep(game.state.progress, quest) !== current || game.state.progress.quests.finished.includes(id);
  for (let tries = 1; !isDone(); tries++) {
    try {
      if (current) game.run({ type: 'track', quest: id });
      attempt(hands, quest, step, prefers, isDone);
    } catch (error) {
      if (!(error instanceof Stuck) || tries >= MOST_TRIES) throw error;
      hands.shrugOff(error);
    }
    hands.wait(NOTICE_TICKS);
    if (!isDone() && tries >= MOST_TRIES) throw new Stuck(`The step "${step.id}" of "${id}" was not passed`, game);
    if (hands.foes().some(({ targetId }) => targetId !== 0) && !isDone() && step.kind !== 'deed') hands.clear();
  }
  return true;
}

function attempt(hands: Hands, quest: Quest, step: Step, prefers: readonly string[], isDone: () => boolean): void {
  if (step.kind === 'talk') talk(hands, quest, step, prefers);
  else if (step.kind === 'deed') DEEDS[step.deed](hands, step);
  else if (step.kind === 'until') bringAbout(hands, step, isDone);
  else if (step.kind === 'switch') switchProps(hands, step, isDone);
  else if (step.kind === 'race') race(hands, quest, step, isDone);
  else if (step.kind === 'reach') reach(hands, step, isDone);
  else {
    followGoal(hands);
    hands.wait(NOTICE_TICKS);
    hands.clear(isDone);
  }
}

function reach(hands: Hands, { at: [x, z] }: StepOf<'reach'>, isDone: () => boolean): void {
  const place = vec3(x, heightAt(hands.game.level.heightfield, x, z), z);
  hands.go(place);
  hands.wait(NOTICE_TICKS);
  if (!isDone()) hands.scramble(place);
}

function talk(hands: Hands, quest: Quest, step: StepOf<'talk'>, prefers: readonly string[]): void {
  const wrong = quest.steps.flatMap((each) => (each.kind === 'talk' ? each.choices.filter(({ stays }) => stays) : []));
  fetch(hands, step.takes);
  converse(
    hands,
    whoAwaits(hands.game.state, quest) ?? step.to,
    (choices) =>
      choices.find(({ id }) => id === quest.id || prefers.includes(id)) ??
      choices.find(({ id, look }) => look === 'reply' && !wrong.some((each) => each.id === id)),
  );
}

/** Of puzzles she knows only those whose plates are trodden in turn. */
function bringAbout(hands: Hands, { condition }: StepOf<'until'>, isDone: () => boolean): void {
  const { level } = hands.game;
  const order = level.signals.find(({ id }) => condition.solved === `${level.name}/${id}`)?.order;
  if (order) {
    const [first, ...rest] = order.map((id) => hands.by(id));
    hands.go(first);
    hands.walk(first, ...rest);
  } else if (condition.defeated) {
    followGoal(hands);
    hands.wait(NOTICE_TICKS);
    hands.fight(isDone);
  } else hands.use(followGoal(hands));
}

function switchProps(hands: Hands, { props, to }: StepOf<'switch'>, isDone: () => boolean): void {
  for (const id of props) {
    if (isDone() || hands.isOn(id) === (to === 'on')) continue;
    if (hands.metresTo(id) > CAST_FROM_METRES) hands.go(hands.by(id, 0, -CAST_FROM_METRES));
    hands.until(
      'a prop',
      () => hands.metresTo(id) < CAST_FROM_METRES,
      () => hands.towards(id),
    );
    for (const element of hands.prop(id).rules.traits.attuned?.to ?? [to === 'on' ? 'fire' : 'water'])
      hands.cast(element, id);
  }
}

/** Goes as near to the top as a walk does, climbs the rest, and flies. */
function race(hands: Hands, quest: Quest, step: StepOf<'race'>, isDone: () => boolean): void {
  const { game, hero } = hands;
  const ring = (): Vec3 => vec3(...step.rings[haveOf(game.state, quest, step)]);
  const top = followGoal(hands);
  hands.scramble(top);
  hands.rest();
  hands.until(
    'the edge',
    () => !hero.grounded || hands.metresTo(ring()) < LEAP_METRES,
    () => hands.towards(ring()),
  );
  hands.press(Button.jump, hands.towards(ring()));
  const fly = (): Intent => ({
    ...hands.towards(ring()),
    pressed: hero.state !== 'glide' && hero.traversal.mayGlide ? Button.jump : 0,
  });
  hands.until('the last ring', () => isDone() || (hero.grounded && hero.position.y < top.y - 5), fly, FLIGHT_TICKS);
}
