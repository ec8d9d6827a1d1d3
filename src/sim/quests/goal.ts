import type { Camp } from '../../content/camp.ts';
import type { Content } from '../../content/content.ts';
import { heightAt } from '../../content/heightfield.ts';
import type { Condition } from '../../content/quests/conditions.ts';
import type { Quest, Step, StepOf } from '../../content/quests/quest.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { dropsOf } from '../guide/quarry.ts';
import { heroOf } from '../state.ts';
import { personNamed } from '../village/people.ts';
import type { Site } from '../world/site.ts';
import { entryOf } from './conditions.ts';
import { currentStep, firstLacking, haveOf, whoAwaits } from './standing.ts';
import type { Goal } from './state.ts';
import { campNamed, findProp, RING } from './trials.ts';

/** What a shrine's level is called, after its element. */
const SHRINE_SUFFIX = '-shrine';

type Kind = Goal['kind'];

/** The nearest of the places offered so far. */
const best = { position: vec3(), metres: Infinity };
const offered = vec3();
const drops = new WeakMap<Camp, string[]>();

/** Works out where the tracked quest leads. It has no goal in a level from which no gate leads to it. */
export function updateGoal(site: Site): void {
  const { state, content } = site;
  const quest = content.quests.byId.get(state.progress.quests.tracked ?? '');
  const step = quest && currentStep(state.progress, quest);
  best.metres = Infinity;
  const kind = quest && step ? locate(site, quest, step) : null;
  if (!quest || !kind) {
    state.quests.goal = null;
    return;
  }
  if (state.quests.goal?.quest !== quest.id) state.quests.goal = { quest: quest.id, kind, position: vec3() };
  state.quests.goal.kind = best.metres < Infinity ? kind : 'nowhere';
  if (best.metres < Infinity) copyVec(state.quests.goal.position, best.position);
}

function locate(site: Site, quest: Quest, step: Step): Kind | null {
  const { state, level } = site;
  // The shrine shows its own task, and a trail would only lead her out of it.
  if (level.shrine && !isCleared(site, level.name) && step.level !== state.level) return null;
  if (step.level !== state.level) return offerGates(site, step.level) ? 'gate' : null;
  if (step.lead === 'nowhere') return 'nowhere';
  if (step.lead && !(step.kind === 'race' && state.quests.clock?.quest === quest.id))
    return offerPlace(site, step.lead);
  return locateOwn(site, quest, step);
}

function locateOwn(site: Site, quest: Quest, step: Step): Kind {
  const { state } = site;
  switch (step.kind) {
    case 'talk':
      return locateTalk(site, quest, step);
    case 'reach':
      return offerPlace(site, step.at);
    case 'until':
      return locateCondition(site, step.condition);
    case 'switch':
      return offerProps(site, quest, step);
    case 'race': {
      const ring = step.rings[Math.min(haveOf(state, quest, step), step.rings.length - 1)];
      offer(site, setVec(offered, ring[0], ring[1] - RING.bodyMetres, ring[2]));
      return 'place';
    }
    case 'deed':
      if (step.deed === 'pickUp') return offerDrops(site, step.of);
      return step.with ? offerPerson(site, step.with) : offerPack(site, quest, step);
    case 'defeat':
      return step.camp ? offerPlace(site, campNamed(state, step.camp)?.rules.at) : offerPack(site, quest, step);
  }
}

/** With something still to fetch, it leads to where that lies, or else to the nearest place where it grows or drops. */
function locateTalk(site: Site, quest: Quest, step: StepOf<'talk'>): Kind {
  const { state, content } = site;
  const item = firstLacking(state.progress, step.takes);
  const person = whoAwaits(state, quest) ?? step.source;
  if (person || item === null) return offerPerson(site, person ?? step.to);
  offerDrops(site, item);
  if (best.metres < Infinity) return 'place';
  for (let i = 0; i < state.fixtures.length; i++) {
    const { rules, openedTick, position } = state.fixtures[i];
    if ('item' in rules && rules.item === item && openedTick === null) offer(site, position);
  }
  for (let i = 0; i < state.camps.length; i++) {
    const { rules, phase } = state.camps[i];
    if (phase !== 'cleared' && mayDrop(content, rules, item)) offerPlace(site, rules.at);
  }
  return 'place';
}

/** What a camp drops never changes, and is asked ten times a second. */
function mayDrop(content: Content, camp: Camp, item: string): boolean {
  if (!drops.has(camp)) drops.set(camp, dropsOf(content, camp));
  return drops.get(camp)?.includes(item) ?? false;
}

function locateCondition(site: Site, { shrines, defeated, awakened, opened, near }: Condition): Kind {
  const { fixtures, camps } = site.state;
  const fixture = site.landmarks.fixtureByKey.get(awakened ?? opened ?? '');
  if (fixture) offer(site, fixture.position);
  if (near) offerPlace(site, near.at);
  for (let i = 0; defeated && i < camps.length; i++)
    if (camps[i].rules.members[0].species === defeated) offerPlace(site, camps[i].rules.at);
  if (!shrines) return 'place';
  for (let i = 0; i < fixtures.length; i++) {
    const { rules, position } = fixtures[i];
    if (rules.kind === 'gate' && rules.to.endsWith(SHRINE_SUFFIX) && !isCleared(site, rules.to)) offer(site, position);
  }
  return 'gate';
}

function isCleared({ state }: Site, level: string): boolean {
  return state.progress.shrines.cleared.includes(level);
}

function offerGates(site: Site, to: string): boolean {
  const { fixtures } = site.state;
  for (let i = 0; i < fixtures.length; i++) {
    const { rules, position } = fixtures[i];
    if (rules.kind === 'gate' && rules.to === to) offer(site, position);
  }
  return best.metres < Infinity;
}

function offerProps(site: Site, quest: Quest, { props }: StepOf<'switch'>): Kind {
  const entry = entryOf(site.state.progress, quest.id);
  for (let i = 0; i < props.length; i++) {
    const prop = findProp(site.state, props[i]);
    if (prop && !entry?.marks.includes(props[i])) offer(site, prop.position);
  }
  return 'place';
}

function offerDrops(site: Site, of: string | undefined): Kind {
  const lying = site.state.items.drops;
  for (let i = 0; i < lying.length; i++) if (!of || lying[i].item === of) offer(site, lying[i].to);
  return 'place';
}

function offerPack(site: Site, { packs }: Quest, { pack }: Step): Kind {
  return offerPlace(site, pack ? packs[pack].at : undefined);
}

function offerPerson(site: Site, kind: string): Kind {
  const person = personNamed(site.state, kind);
  if (person) offer(site, person.position);
  return 'person';
}

function offerPlace(site: Site, at: readonly [number, number] | undefined): Kind {
  if (at) offer(site, setVec(offered, at[0], heightAt(site.level.heightfield, at[0], at[1]), at[1]));
  return 'place';
}

function offer({ state }: Site, position: Vec3): void {
  const metres = flatDistance(position, heroOf(state).position);
  if (metres >= best.metres) return;
  best.metres = metres;
  copyVec(best.position, position);
}
