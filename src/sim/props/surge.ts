import { heightAt } from '../../content/heightfield.ts';
import { length2 } from '../../core/maths.ts';
import { setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { type Actor, actorById } from '../state.ts';
import type { Site } from '../world/site.ts';
import { type Exposure, expose } from './exposure.ts';
import type { PropFinder } from './finder.ts';
import { afflict, HAZARDS } from './hazards.ts';
import { waterLevelAt } from './pools.ts';

/** Lightning runs this far through water, over a grid of cells this wide. */
const REACH_METRES = 16;
const CELL_METRES = 2;
const SPAN = REACH_METRES / CELL_METRES;
const SIDE = 2 * SPAN + 1;
const REST_TICKS = 30;
const GAUGE = 1;
/** Something this little above the surface is still in the water. */
const SURFACE_METRES = 0.05;
/** The event tells of a fork to one cell in this many, and of every cell on the way there. */
const FORK_CELLS = 23;
const STEPS = [1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, SIDE - 1, 1 - SIDE];
const MIDDLE = SPAN * SIDE + SPAN;
const UNREACHED = -1;

/** For each cell that the lightning has reached, the one that it came from. */
const cameFrom = new Int16Array(SIDE * SIDE);
const queue = new Int16Array(SIDE * SIDE);
const near: Actor[] = [];
const origin = { position: vec3(), sourceId: 0 };
const exposure: Exposure = { element: 'lightning', gauge: GAUGE, sourceId: 0, direction: 0, chargeTick: 0 };

/** If lightning in a ball touches water, it runs through that water to the props and the enemies in it. */
export function surge(site: Site, finder: PropFinder, centre: Vec3, radiusMetres: number, cause: Exposure): void {
  const { state, events, crowd } = site;
  if (state.tick < state.props.surgeReadyTick || !findWater(site, centre, radiusMetres)) return;
  state.props.surgeReadyTick = state.tick + REST_TICKS;
  const reached = flood(site);
  const { position } = origin;
  events.emit({ type: 'waterCharged', tick: state.tick, position: { ...position }, forks: forksOf(reached) });
  origin.sourceId = exposure.sourceId = cause.sourceId;
  exposure.chargeTick = cause.chargeTick;
  const team = actorById(state, cause.sourceId)?.team;
  for (const actor of crowd.within(position, REACH_METRES, near))
    if (actor.team !== team && isCharged(actor.position)) afflict(site, actor, HAZARDS.surge, origin);
  for (let i = finder.search(position, REACH_METRES) - 1; i >= 0; i--)
    if (isCharged(finder.found[i].position)) expose(site, finder.found[i], exposure);
}

function isWater({ level, state }: Site, x: number, z: number): boolean {
  return heightAt(level.heightfield, x, z) < waterLevelAt(state, x, z);
}

/** Puts the origin on water at the ball's middle or at its edge, if there is any. */
function findWater(site: Site, { x, y, z }: Vec3, radiusMetres: number): boolean {
  const { position } = origin;
  setVec(position, x, y, z);
  for (let i = 0; i < STEPS.length && !isWater(site, position.x, position.z); i++) {
    const cell = MIDDLE + STEPS[i];
    const scale = radiusMetres / length2(offsetX(cell), offsetZ(cell));
    setVec(position, x + offsetX(cell) * scale, y, z + offsetZ(cell) * scale);
  }
  position.y = waterLevelAt(site.state, position.x, position.z);
  return y - position.y <= radiusMetres && isWater(site, position.x, position.z);
}

const offsetX = (cell: number): number => ((cell % SIDE) - SPAN) * CELL_METRES;
const offsetZ = (cell: number): number => (Math.floor(cell / SIDE) - SPAN) * CELL_METRES;

/** Spreads from the origin through joined water, and returns how many cells it has put in the queue. */
function flood(site: Site): number {
  const { x, z } = origin.position;
  cameFrom.fill(UNREACHED);
  cameFrom[MIDDLE] = queue[0] = MIDDLE;
  let count = 1;
  for (let next = 0; next < count; next++) {
    for (let i = 0; i < STEPS.length; i++) {
      const cell = queue[next] + STEPS[(i + next) % STEPS.length];
      if (cameFrom[cell] !== UNREACHED || length2(offsetX(cell), offsetZ(cell)) >= REACH_METRES) continue;
      if (!isWater(site, x + offsetX(cell), z + offsetZ(cell))) continue;
      cameFrom[cell] = queue[next];
      queue[count++] = cell;
    }
  }
  return count;
}

/** Whether a point is in the water, beside a cell that the lightning has reached. */
function isCharged({ x, y, z }: Vec3): boolean {
  const column = Math.floor((x - origin.position.x) / CELL_METRES) + SPAN;
  const row = Math.floor((z - origin.position.z) / CELL_METRES) + SPAN;
  if (y > origin.position.y + SURFACE_METRES || Math.min(column, row) < 0 || Math.max(column, row) > SIDE - 2)
    return false;
  const cell = row * SIDE + column;
  return Math.max(cameFrom[cell], cameFrom[cell + 1], cameFrom[cell + SIDE], cameFrom[cell + SIDE + 1]) !== UNREACHED;
}

function forksOf(reached: number): { from: Vec3; to: Vec3 }[] {
  const { x, y, z } = origin.position;
  const pointOf = (cell: number): Vec3 => vec3(x + offsetX(cell), y, z + offsetZ(cell));
  const lit = new Set([MIDDLE]);
  const forks = [];
  for (let tip = reached - 1; tip > 0; tip -= Math.ceil((FORK_CELLS * reached) / queue.length)) {
    for (let cell = queue[tip]; !lit.has(cell); cell = cameFrom[cell]) {
      lit.add(cell);
      forks.push({ from: pointOf(cameFrom[cell]), to: pointOf(cell) });
    }
  }
  return forks;
}
