import { type Way, walksOf } from '../../../content/village/walks.ts';
import { clamp, cos, length2, radians, sin, wrapAngle } from '../../../core/maths.ts';
import { nextRandom, randomInteger } from '../../../core/random.ts';
import { toTicks } from '../../../core/time.ts';
import { flatDistance, setVec, vec3, yawTowards } from '../../../core/vector.ts';
import { createIntent } from '../../intent.ts';
import type { Reason } from '../../probe.ts';
import type { Character } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import type { Stroll } from './mind.ts';
import type { Strategy } from './strategy.ts';
import { head } from './wayfinding.ts';

/** It heads for the first point of its curve that is further off than this, which rounds the corners at nodes. */
const LOOK_AHEAD_METRES = 1.2;
/** It is at its spot within the first, and slows down over the second. */
const SPOT_METRES = { reached: 0.08, slowing: 0.5 };
const LEAST_PUSH = 0.3;
/** It bends round anyone this far ahead and aside, and stops short of one who is this near in front. */
const WAY = { aheadMetres: 2.4, asideMetres: 1.05, stopMetres: 0.85, stopAsideMetres: 0.55, bendRadians: 1.5 };
/** Held up for this long, it turns back. */
const PATIENCE_TICKS = toTicks(3);
const SETTLING_TICKS = toTicks(4);
const CREEPING_METRES = 0.003;
/** With nowhere free to go, it looks again after this long. */
const RETRY_TICKS = toTicks(1.5);
/** How likely it is to go back the way that it came, beside 1 for any other. */
const RETURN_WEIGHT = 0.02;

const intent = createIntent();
/** The answer of `giveWay`. */
const course = { yaw: 0, bend: 0, push: 0 };
const nowhere = vec3();

/** Strolls the level's curves: walks one, rests at its end, and picks another. With no haunts it keeps to its spot. */
export const spline: Strategy = (character, _player, site) => {
  const { stroll } = character.mind;
  head(intent, character.yaw, 0);
  if (!stroll) return intent;
  site.probe?.note(character, 'aim', ...aimOf(site, stroll));
  if (stroll.way >= 0) walk(site, character, stroll);
  else rest(site, character, stroll);
  return intent;
};

function aimOf({ level }: Site, { haunts, node, way, pastime }: Stroll): [aim: string, why: Reason] {
  if (haunts.length === 0) return [pastime, 'atPost'];
  const { id } = level.village.nodes[node];
  return way >= 0 ? [`walk to ${id}`, 'setOff'] : [`${pastime} at ${id}`, 'atNode'];
}

/** Whether it has come to its spot, and is free for its pastime. */
export function isResting({ mind: { stroll }, position }: Character): boolean {
  return stroll !== null && stroll.way < 0 && flatDistance(position, stroll.spot) < SPOT_METRES.slowing;
}

/** Begins a rest at the node that it has come to. */
export function restAt({ level, state }: Site, stroll: Stroll): void {
  const { at, yawDegrees, pastime, restTicks } = level.village.nodes[stroll.node];
  setVec(stroll.spot, at[0], 0, at[1]);
  stroll.way = -1;
  stroll.stalledTicks = 0;
  stroll.yaw = wrapAngle(radians(yawDegrees));
  stroll.pastime = pastime ?? 'idle';
  stroll.restTicksLeft = pastime ? randomInteger(state.random.village, restTicks[0], restTicks[1]) : RETRY_TICKS;
}

function rest(site: Site, character: Character, stroll: Stroll): void {
  const metres = flatDistance(character.position, stroll.spot);
  if (metres <= SPOT_METRES.reached) intent.viewYaw = stroll.yaw;
  else {
    const push = clamp(metres / SPOT_METRES.slowing, LEAST_PUSH, 1);
    const yaw = yawTowards(character.position, stroll.spot);
    if (stroll.haunts.length === 0) head(intent, yaw, push);
    else giveWay(site, character, yaw, push, metres);
  }
  if (stroll.haunts.length === 0) return;
  // The rest begins at the spot, or once it has given up getting there.
  if (metres > SPOT_METRES.reached && ++stroll.stalledTicks < SETTLING_TICKS) return;
  if (--stroll.restTicksLeft <= 0 && !setOff(site, stroll)) stroll.restTicksLeft = RETRY_TICKS;
}

function walk(site: Site, character: Character, stroll: Stroll): void {
  const { position, previousPosition } = character;
  const { points } = walksOf(site.level.village)[stroll.from][stroll.way];
  while (stroll.point < points.length && flatDistance(position, points[stroll.point]) < LOOK_AHEAD_METRES)
    stroll.point += 1;
  // A point that someone stands on is walked round, and so is never come near: the next will do once it is nearer.
  const [aim, next] = [points[stroll.point] ?? nowhere, points[stroll.point + 1]];
  if (next && flatDistance(position, next) < flatDistance(position, aim)) stroll.point += 1;
  if (aim === nowhere) {
    if (site.level.village.nodes[stroll.node].pastime || !setOff(site, stroll)) restAt(site, stroll);
    giveWay(site, character, character.yaw, 1, Infinity);
    return;
  }
  giveWay(site, character, yawTowards(position, aim), 1, Infinity);
  stroll.stalledTicks = flatDistance(position, previousPosition) < CREEPING_METRES ? stroll.stalledTicks + 1 : 0;
  if (stroll.stalledTicks <= PATIENCE_TICKS) return;
  turnBack(site, stroll, points.length);
  site.probe?.note(character, 'aim', aimOf(site, stroll)[0], 'heldUp');
}

/** Takes one of the ways from its node, if any is open to it. */
function setOff(site: Site, stroll: Stroll): boolean {
  const ways = walksOf(site.level.village)[stroll.node];
  let chosen = -1;
  let total = 0;
  for (let i = 0; i < ways.length; i++) {
    if (!isOpen(site, stroll, ways[i])) continue;
    const weight = ways[i].to === stroll.from ? RETURN_WEIGHT : 1;
    total += weight;
    if (nextRandom(site.state.random.village) * total < weight) chosen = i;
  }
  if (chosen >= 0) take(stroll, ways, chosen, 0);
  return chosen >= 0;
}

/** Only one may rest at a node, or be on the way to do so. */
function isOpen({ level, state }: Site, { haunts }: Stroll, { to }: Way): boolean {
  if (!haunts.includes(to)) return false;
  if (!level.village.nodes[to].pastime) return true;
  const { people } = state.village;
  for (let i = 0; i < people.length; i++) if (people[i].mind.stroll?.node === to) return false;
  return true;
}

function turnBack({ level }: Site, stroll: Stroll, pointCount: number): void {
  const walks = walksOf(level.village);
  const { points } = walks[stroll.from][stroll.way];
  const ways = walks[stroll.node];
  const back = ways.findIndex((way) => way.points.at(-1) === points[0]);
  take(stroll, ways, back, Math.min(pointCount - stroll.point, pointCount - 1));
}

function take(stroll: Stroll, ways: readonly Way[], way: number, point: number): void {
  stroll.from = stroll.node;
  stroll.node = ways[way].to;
  stroll.way = way;
  stroll.point = point;
  stroll.stalledTicks = 0;
}

/** Heads along a yaw for at most some metres, bending round whoever is in the way. */
function giveWay({ state }: Site, character: Character, yaw: number, push: number, metres: number): void {
  const { characters, village } = state;
  course.yaw = yaw;
  course.bend = 0;
  course.push = push;
  const range = Math.min(metres + WAY.stopMetres, WAY.aheadMetres);
  for (let i = 0; i < characters.length; i++) avoid(character, characters[i], range);
  for (let i = 0; i < village.people.length; i++) avoid(character, village.people[i], range);
  head(intent, yaw + clamp(course.bend, -WAY.bendRadians, WAY.bendRadians), course.push);
}

function avoid({ position, id }: Character, other: Character, rangeMetres: number): void {
  const x = other.position.x - position.x;
  const z = other.position.z - position.z;
  if (other.id === id || length2(x, z) > rangeMetres) return;
  const ahead = x * sin(course.yaw) + z * cos(course.yaw);
  const left = x * cos(course.yaw) - z * sin(course.yaw);
  if (ahead <= 0 || Math.abs(left) > WAY.asideMetres) return;
  // Two who meet head on both bear right, and so pass.
  const side = left > -0.1 ? -1 : 1;
  const urgency = (1 - Math.abs(left) / WAY.asideMetres) * (WAY.stopMetres / Math.max(ahead, WAY.stopMetres / 2));
  course.bend += side * urgency * WAY.bendRadians;
  if (ahead < WAY.stopMetres && Math.abs(left) < WAY.stopAsideMetres) course.push = Math.min(course.push, LEAST_PUSH);
}
