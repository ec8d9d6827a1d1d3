import { toTicks } from '../../core/time.ts';
import { distance, flatDistance, type Vec3 } from '../../core/vector.ts';
import type { Spot } from '../navigation/surface.ts';
import { heroOf } from '../state.ts';
import { checkInside } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import { footingOf, goalAt, mendTrail, type Plan, planTrail, trailhead } from './plan.ts';
import type { Guide } from './state.ts';
import { lengthOf, trim } from './trail.ts';

/** A little more than a walk may fall short of its goal, so that the end of every whole trail is an arrival. */
export const ARRIVAL_METRES = 3.2;
const ARRIVAL_RISE_METRES = 3;
const CHECK_TICKS = 4;
/** Following the trail, she is looked for along this many stretches of it, and this near. */
const FOLLOWING = { stretches: 6, metres: 5 };
/** Having left it, she has found it again further on if she is this near. Any farther and a wall may be between. */
const REJOIN_METRES = 1.5;
/** A search across the island is costly, so one waits for both some time and some movement. */
const REPLAN = { ticks: toTicks(1), metres: 2 };
/** Near where it was last searched for, a long trail has only this many points at its start replaced. */
const MEND = { withinMetres: 40, points: 30 };
const TRAIL_END_METRES = 2;

export function ping(site: Site, x: number, z: number): void {
  checkInside(site.level, x, z);
  const goal = goalAt(site, x, z);
  const plan = planTrail(site, trailhead(site), goal);
  site.state.quarry = null;
  startGuide(site, goal, ARRIVAL_METRES, plan);
}

export function clearPing({ state, events }: Site): void {
  state.guide = null;
  state.quarry = null;
  events.emit({ type: 'pingCleared', tick: state.tick });
}

export function startGuide(site: Site, goal: Vec3, arrivalMetres: number, plan: Plan): void {
  const guide = createGuide(site, goal, arrivalMetres, plan);
  site.state.guide = guide;
  announce(site, guide);
}

export function createGuide(site: Site, goal: Vec3, arrivalMetres: number, plan: Plan): Guide {
  return { goal, arrivalMetres, ...courseOf(site, plan) };
}

/** Trims a trail as she walks, and plans it again once she has strayed. Returns whether she was on it. */
export function keepUp(site: Site, guide: Guide): boolean {
  const { position } = heroOf(site.state);
  const isOnIt = trim(guide.points, position, FOLLOWING.stretches, FOLLOWING.metres);
  if (!isOnIt) recover(site, guide, position);
  guide.metres = lengthOf(guide.points);
  return isOnIt;
}

/** Keeps the ping's trail up with her, and ends it on arrival. */
export function updateGuide(site: Site): void {
  const { state, events } = site;
  const { guide, tick } = state;
  if (!guide || tick % CHECK_TICKS !== 0) return;
  const { position } = heroOf(state);
  if (hasArrived(guide, position)) {
    state.guide = null;
    events.emit({ type: 'arrived', tick });
    return;
  }
  if (keepUp(site, guide) && guide.reach === 'nearest' && guide.metres < TRAIL_END_METRES) {
    guide.reach = 'ended';
    events.emit({ type: 'trailEnded', tick });
  }
}

/** Plans again at once, after the hero has been moved. */
export function followHero(site: Site): void {
  if (site.state.guide) replan(site, site.state.guide, trailhead(site));
}

function hasArrived({ goal, arrivalMetres }: Guide, position: Vec3): boolean {
  return flatDistance(goal, position) <= arrivalMetres && Math.abs(goal.y - position.y) <= ARRIVAL_RISE_METRES;
}

/** Off the navmesh the old trail stays, until she has her feet on it again. */
function recover(site: Site, guide: Guide, position: Vec3): void {
  if (site.state.tick < guide.replanTick || distance(guide.plannedFrom, position) < REPLAN.metres) return;
  if (trim(guide.points, position, Infinity, REJOIN_METRES)) return;
  const footing = footingOf(site);
  if (!footing) return;
  const mayMend = guide.points.length > MEND.points && distance(guide.searchedFrom, position) < MEND.withinMetres;
  const points = mayMend ? mendTrail(site, footing, guide.points, MEND.points) : null;
  if (points) Object.assign(guide, stampOf(site), { points });
  else replan(site, guide, footing);
}

function replan(site: Site, guide: Guide, start: Spot): void {
  const { reach } = guide;
  Object.assign(guide, courseOf(site, planTrail(site, start, guide.goal)));
  if ((reach === 'walk') !== (guide.reach === 'walk')) announce(site, guide);
  // She has been told once that the trail ends short.
  else if (reach === 'ended') guide.reach = reach;
}

function courseOf(site: Site, { points, reaches }: Plan): Omit<Guide, 'goal' | 'arrivalMetres'> {
  return {
    reach: reaches ? 'walk' : 'nearest',
    points,
    metres: lengthOf(points),
    searchedFrom: { ...heroOf(site.state).position },
    ...stampOf(site),
  };
}

function stampOf({ state }: Site): Pick<Guide, 'plannedFrom' | 'replanTick'> {
  return { plannedFrom: { ...heroOf(state).position }, replanTick: state.tick + REPLAN.ticks };
}

/** A quest's trail says nothing. */
function announce({ state, events }: Site, guide: Guide): void {
  const { reach, metres } = guide;
  if (guide === state.guide) events.emit({ type: 'guided', tick: state.tick, reach, metres });
}
