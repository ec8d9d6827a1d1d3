import type { Quest, Step, StepOf } from '../../content/quests/quest.ts';
import { toTicks } from '../../core/time.ts';
import { distance, setVec, vec3 } from '../../core/vector.ts';
import { restore, switchOn } from '../props/phases.ts';
import type { Prop } from '../props/state.ts';
import { type CampState, heroOf, type WorldState } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { entryOf, holds, metresFrom } from './conditions.ts';
import { countStanding, musterPack, packOf } from './packs.ts';
import { startClock } from './passing.ts';
import type { Entry } from './progress.ts';
import { haveOf, needOf } from './standing.ts';

/** A race's ring, which is flown through with the middle of the body. */
export const RING = { radiusMetres: 2.6, reachMetres: 3.8, bodyMetres: 1 };

const ring = vec3();

/** Keeps up what a step needs in the level, and says whether it is done. A talk is only ever done in a dialogue. */
export function runTrial(site: Systems, quest: Quest, step: Step): boolean {
  const { state } = site;
  const entry = entryOf(state.progress, quest.id) as Entry;
  const isHere = step.level === state.level;
  if (isHere) musterPack(site, quest, step);
  if (step.patienceSeconds && state.tick - state.quests.since[quest.id] >= toTicks(step.patienceSeconds)) return true;
  switch (step.kind) {
    case 'talk':
      return false;
    case 'until':
      return holds(state, step.condition);
    case 'deed':
      return entry.count >= step.count || (step.deed === 'switch' && step.element === heroOf(state).element);
    case 'reach':
      return isHere && metresFrom(state, step.at) <= step.metres;
    case 'defeat':
      return isHere && isDefeated(state, quest, step, entry);
    case 'switch':
      return isHere && tendProps(site, quest, step, entry);
    case 'race':
      return isHere && flyRace(site, quest, step);
  }
}

export function campNamed({ camps }: WorldState, id: string): CampState | undefined {
  for (let i = 0; i < camps.length; i++) if (camps[i].rules.id === id) return camps[i];
  return undefined;
}

export function findProp({ props: { all } }: WorldState, id: string): Prop | undefined {
  for (let i = all.length - 1; i >= 0; i--) if (all[i].rules.id === id) return all[i];
  return undefined;
}

function isDefeated(state: WorldState, quest: Quest, step: StepOf<'defeat'>, entry: Entry): boolean {
  if (step.camp) return campNamed(state, step.camp)?.phase === 'cleared';
  const pack = packOf(state, quest, step);
  entry.count = pack ? pack.ids.length - countStanding(state, pack) : 0;
  return entry.count >= needOf(quest, step);
}

/** A prop that is to go off is switched on once in each visit, and counts when it is next seen to be off. */
function tendProps(site: Systems, quest: Quest, { props, to }: StepOf<'switch'>, { marks }: Entry): boolean {
  const { state } = site;
  const since = state.quests.since[quest.id];
  let left = 0;
  for (let i = 0; i < props.length; i++) {
    const prop = findProp(state, props[i]);
    if (!prop || marks.includes(props[i])) continue;
    const isOn = prop.phase !== 'off';
    if (to === 'off' && !prop.settled && prop.phaseTick < since) light(site, prop);
    else if (isOn === (to === 'on')) marks.push(props[i]);
    if (!marks.includes(props[i])) left += 1;
  }
  return left === 0;
}

function light(site: Systems, prop: Prop): void {
  if (prop.phase !== 'off') restore(site, prop);
  switchOn(site, prop, 'kindled');
}

function flyRace(site: Systems, quest: Quest, step: StepOf<'race'>): boolean {
  const { state, events } = site;
  const passed = haveOf(state, quest, step);
  const next = step.rings[passed];
  setVec(ring, next[0], next[1] - RING.bodyMetres, next[2]);
  if (distance(ring, heroOf(state).position) > RING.reachMetres) return false;
  if (passed === 0) startClock(site, quest, step.seconds);
  if (state.quests.clock) state.quests.clock.rings = passed + 1;
  events.emit({ type: 'ringPassed', tick: state.tick, ring: passed, position: vec3(...next) });
  return passed + 1 === step.rings.length;
}
