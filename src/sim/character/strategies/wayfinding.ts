import { cos, length2, sin } from '../../../core/maths.ts';
import { memoised } from '../../../core/memo.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../../core/vector.ts';
import type { Intent } from '../../intent.ts';
import type { Spot } from '../../navigation/surface.ts';
import type { Character } from '../../state.ts';
import type { Site } from '../../world/site.ts';

/** A search that found only a long way round is dear, so it is not soon tried again. */
const REPLAN_TICKS = { usual: 20, afterDetour: 150 };
const ON_MESH = { metres: 1, riseMetres: 1.2 };
const GOAL = { metres: 3, riseMetres: 2 };
/** A route this much longer than the straight line is not worth walking. */
const DETOUR = { scale: 2, metres: 12 };
const STALLED_METRES = 0.01;
const ARRIVED_METRES = 0.05;
/** After so long against something, it leans to one side and then the other, for this long each. */
const SIDESTEP = { afterTicks: 12, ticks: 40, radians: 1.1 };
const STEP_AHEAD_METRES = 1.5;

const corner = vec3();

/** A scratch spot on the level's navmesh. */
const scratchSpot = memoised((site: Site): Spot => site.navigator.surface.createSpot());

/** Pushes the stick along a yaw, and looks that way: on a face, that is up. */
export function head(intent: Intent, yaw: number, push: number): void {
  intent.moveX = sin(yaw) * push;
  intent.moveZ = cos(yaw) * push;
  intent.viewYaw = yaw;
}

/** Heads for a place: by the navmesh where that is a fair way there, and otherwise straight for `fallback`. */
export function goTo(site: Site, character: Character, goal: Vec3, fallback: Vec3, push: number, intent: Intent): void {
  const { mind, position, previousPosition } = character;
  const { walker } = mind;
  const isStalled = mind.going !== 'nowhere' && flatDistance(position, previousPosition) < STALLED_METRES;
  if (!character.action.move) mind.stalledTicks = isStalled ? mind.stalledTicks + 1 : 0;
  if (mind.going === 'nowhere' || site.state.tick >= mind.replanTick) plan(site, character, goal);
  if (mind.going === 'direct') {
    head(intent, yawTowards(position, fallback) + sidestep(mind.stalledTicks), push);
    return;
  }
  site.navigator.step(walker, position.x - walker.position.x, position.z - walker.position.z);
  if (site.navigator.nextCorner(walker, corner) > 0 && flatDistance(position, corner) > ARRIVED_METRES)
    head(intent, yawTowards(position, corner) + sidestep(mind.stalledTicks), push);
  else mind.stalledTicks = 0;
}

export function halt({ mind }: Character): void {
  mind.going = 'nowhere';
  mind.stalledTicks = 0;
}

/** The first of some turns from a yaw along which there is walkable ground for a step or two, as a yaw, or `null`. */
export function firstOpenYaw(site: Site, character: Character, yaw: number, turns: readonly number[]): number | null {
  const { navigator } = site;
  const { walker } = character.mind;
  const spot = footingOf(site, character);
  if (!spot) return null;
  navigator.place(walker, spot);
  const { x, z } = walker.position;
  for (let i = 0; i < turns.length; i++) {
    const turned = yaw + turns[i];
    navigator.spotOf(walker, spot);
    if (navigator.extend(spot, x + sin(turned) * STEP_AHEAD_METRES, z + cos(turned) * STEP_AHEAD_METRES)) return turned;
  }
  return null;
}

/** The spot of the navmesh that a character stands on, in the scratch spot, or `null`. */
export function footingOf(site: Site, { position }: Character): Spot | null {
  const spot = site.navigator.surface.locate(scratchSpot(site), position, ON_MESH.metres);
  return spot && Math.abs(spot.position.y - position.y) < ON_MESH.riseMetres ? spot : null;
}

function plan(site: Site, character: Character, goal: Vec3): void {
  const { navigator, state } = site;
  const { mind, position } = character;
  const { walker } = mind;
  if (mind.going !== 'routed') walker.route.corners.length = 0;
  mind.going = 'direct';
  mind.replanTick = state.tick + REPLAN_TICKS.usual;
  const footing = footingOf(site, character);
  if (!footing) return;
  navigator.place(walker, footing);
  const end = navigator.reachable(walker, goal, GOAL.metres, footing);
  if (!end || Math.abs(end.position.y - goal.y) > GOAL.riseMetres) return;
  walker.route.stalledTicks = mind.stalledTicks;
  navigator.plan(walker, end);
  if (routeMetres(character) <= flatDistance(position, goal) * DETOUR.scale + DETOUR.metres) mind.going = 'routed';
  else mind.replanTick = state.tick + REPLAN_TICKS.afterDetour;
}

function routeMetres({ mind, position }: Character): number {
  const { corners } = mind.walker.route;
  let metres = 0;
  copyVec(corner, position);
  for (let i = corners.length - 3; i >= 0; i -= 3) {
    metres += length2(corners[i] - corner.x, corners[i + 2] - corner.z);
    setVec(corner, corners[i], 0, corners[i + 2]);
  }
  return metres;
}

function sidestep(stalledTicks: number): number {
  if (stalledTicks < SIDESTEP.afterTicks) return 0;
  return Math.floor(stalledTicks / SIDESTEP.ticks) % 2 === 0 ? SIDESTEP.radians : -SIDESTEP.radians;
}
