import type { Effects, Quest, Step, StepChoice } from '../../content/quests/quest.ts';
import { toTicks } from '../../core/time.ts';
import { addScaled, alongYaw, vec3 } from '../../core/vector.ts';
import { pay } from '../items/bag.ts';
import { dropReward } from '../items/drops.ts';
import { grant } from '../items/reward.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { entryOf } from './conditions.ts';
import type { Entry } from './progress.ts';
import { currentStep } from './standing.ts';

// All that moves a quest on. A step is noted as passed in the same breath as its effects, so none happens twice.

const REMARK_DELAY_TICKS = toTicks(0.6);
const DROP_AHEAD_METRES = 5;

export function begin(site: Systems, quest: Quest): void {
  const { state, events } = site;
  const { quests } = state.progress;
  quests.log[quest.id] = { passed: [], count: 0, marks: [] };
  if (quest.line !== 'main' || quests.tracked === null) quests.tracked = quest.id;
  if (quest.line !== 'main') events.emit({ type: 'questAccepted', tick: state.tick, quest: quest.id });
  enterStep(site, quest);
}

export function pass(site: Systems, quest: Quest, step: Step, choice?: StepChoice): void {
  const { state, events } = site;
  const { chosen } = state.progress.quests;
  if (step.kind === 'talk') {
    pay(site, { items: step.takes });
    // What she has just been told to do is what she wants to see next.
    if (step !== quest.steps.at(-1)) state.progress.quests.tracked = quest.id;
  }
  if (choice) chosen[quest.id] = [...(Object.hasOwn(chosen, quest.id) ? chosen[quest.id] : []), choice.id];
  leaveStep(site, quest, step);
  events.emit({ type: 'stepPassed', tick: state.tick, quest: quest.id, step: step.id });
  enterStep(site, quest);
  if (choice) apply(site, choice);
  apply(site, step);
}

export function skip(site: Systems, quest: Quest, step: Step): void {
  leaveStep(site, quest, step);
  enterStep(site, quest);
}

export function end(site: Systems, quest: Quest, type: 'questFinished' | 'questLapsed'): void {
  const { state, events, content } = site;
  const { quests } = state.progress;
  delete quests.log[quest.id];
  quests.finished.push(quest.id);
  stopClock(site, quest);
  if (quests.tracked === quest.id)
    quests.tracked = content.quests.list.find(({ id }) => entryOf(state.progress, id))?.id ?? null;
  events.emit({ type, tick: state.tick, quest: quest.id });
}

/** There is one clock, and the HUD shows it with the tracked goal. */
export function startClock({ state, events }: Systems, quest: Quest, seconds: number): void {
  state.quests.clock = { quest: quest.id, ticksLeft: toTicks(seconds), rings: 0 };
  state.progress.quests.tracked = quest.id;
  events.emit({ type: 'clockStarted', tick: state.tick, quest: quest.id });
}

function stopClock({ state: { quests } }: Systems, quest: Quest): void {
  if (quests.clock?.quest === quest.id) quests.clock = null;
}

function leaveStep(site: Systems, quest: Quest, step: Step): void {
  const entry = entryOf(site.state.progress, quest.id) as Entry;
  entry.passed.push(step.id);
  entry.count = 0;
  entry.marks = [];
  stopClock(site, quest);
}

function enterStep(site: Systems, quest: Quest): void {
  const { tick, progress, quests } = site.state;
  const step = currentStep(progress, quest);
  quests.since[quest.id] = tick;
  if (!step) end(site, quest, 'questFinished');
  else if (step.kind === 'talk' && step.timed) startClock(site, quest, step.timed.seconds);
  if (step?.remark) quests.remark = { quest: quest.id, tick: tick + REMARK_DELAY_TICKS };
}

function apply(site: Systems, { reward, drop, recruit, screen }: Effects): void {
  const { state, events } = site;
  const { position, yaw } = heroOf(state);
  if (reward) grant(site, reward);
  if (drop) dropReward(site, drop, addScaled({ ...position }, alongYaw(vec3(), yaw), DROP_AHEAD_METRES));
  if (recruit && state.characters.some(({ kind, membership }) => kind === recruit && membership === 'waiting'))
    site.party.obey({ type: 'recruit', kind: recruit });
  if (screen) events.emit({ type: 'screenAsked', tick: state.tick, screen });
}
