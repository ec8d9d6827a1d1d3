import { heightAt } from '../../content/heightfield.ts';
import type { Traits } from '../../content/props.ts';
import { approach, cos, length2, sin, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, copyVec, flatDistance, setVec, vec3, yawTowards } from '../../core/vector.ts';
import { type Actor, actorById } from '../state.ts';
import { shuttleShare } from '../world/platforms.ts';
import type { Site } from '../world/site.ts';
import type { Exposure } from './exposure.ts';
import type { PropFinder } from './finder.ts';
import { announce, returnTicksOf, wake } from './phases.ts';
import { waterLevelAt } from './pools.ts';
import { firstStop, type Prop } from './state.ts';

/** The share of its speed that a pushed prop loses in each tick, afloat and on land. */
const DRAG = { afloat: 0.008, aground: 0.028 };
const STOPPED_METRES_PER_SECOND = 0.25;
/** Something afloat stops at water this shallow, and something that rolls is lost in water this deep. */
const DEPTH_METRES = { grounding: 0.12, lost: 0.8 };
/** It feels for walls from just outside itself, this far and at this height. */
const FEELER = { metres: 0.25, heightMetres: 0.55 };
/** A plate draws in what rolls this near, by this share of the way in each tick. */
const SOCKET = { metres: 1.2, share: 0.07, restMetres: 0.05 };
const ABOARD_RADII = 1.3;
const LIFT_PAUSE_TICKS = 90;
/** A little over half the diagonal of a unit square. */
const HALF_DIAGONAL = 0.72;

const from = vec3();
const to = vec3();

/** Whether an actor is near enough to a prop's middle, seen from above, to be riding it. */
export function isOver({ position, rules }: Prop, actor: Actor): boolean {
  return flatDistance(actor.position, position) < rules.radiusMetres * ABOARD_RADII;
}

/** A cast sends a prop away from the caster or, if they are aboard, the way that they face. */
export function sentYaw({ position }: Prop, caster: Actor, isAboard: boolean): number {
  return isAboard ? caster.yaw : yawTowards(caster.position, position);
}

/** Sets a prop rolling or sailing, if it answers to that element. */
export function push(site: Site, prop: Prop, { element, sourceId, direction }: Exposure): void {
  const { pushed, floating } = prop.rules.traits;
  if (!pushed?.by.includes(element)) return;
  const source = actorById(site.state, sourceId);
  const yaw = source ? sentYaw(prop, source, floating !== undefined && isOver(prop, source)) : direction;
  const speed = (pushed.metres * (floating ? DRAG.afloat : DRAG.aground)) / TICK_SECONDS;
  if (!isMoving(prop)) announce(site, prop, 'pushed');
  setVec(prop.velocity, sin(yaw) * speed, 0, cos(yaw) * speed);
  prop.ticksLeft = returnTicksOf(prop);
}

export function isMoving({ velocity }: Prop): boolean {
  return velocity.x !== 0 || velocity.z !== 0;
}

/** One tick of a pushed prop's travel. */
export function drift(site: Site, prop: Prop, finder: PropFinder): void {
  const { position, velocity, rules, home } = prop;
  const { pushed, floating } = rules.traits;
  if (!pushed || !isMoving(prop)) return;
  const { heightfield } = site.level;
  const speed = length2(velocity.x, velocity.z);
  const socket = floating ? undefined : plateUnder(prop, finder);
  const isCaught = socket !== undefined && drawIn(prop, socket);
  if ((!isCaught && speed < STOPPED_METRES_PER_SECOND) || isBlocked(site, prop)) setVec(velocity, 0, 0, 0);
  addScaled(position, velocity, TICK_SECONDS);
  addScaled(velocity, velocity, -(floating ? DRAG.afloat : DRAG.aground));
  if (!floating) position.y = heightAt(heightfield, position.x, position.z) + rules.elevationMetres;
  const hasSunk = position.y < waterLevelAt(site.state, position.x, position.z) - DEPTH_METRES.lost;
  if (hasSunk || flatDistance(position, home) > pushed.leashMetres) sendHome(site, prop);
}

export function sendHome(site: Site, prop: Prop): void {
  announce(site, prop, 'stopped');
  copyVec(prop.previousPosition, copyVec(prop.position, prop.home));
  setVec(prop.velocity, 0, 0, 0);
  prop.ticksLeft = prop.idleTicks = prop.travelledTicks = 0;
  prop.stop = prop.lastStop = firstStop(prop.rules);
  prop.phaseTick = site.state.tick;
  wake(site, prop);
  announce(site, prop, 'returned');
}

export function plateUnder(prop: Prop, finder: PropFinder): Prop | undefined {
  for (let i = finder.search(prop.position, SOCKET.metres) - 1; i >= 0; i--)
    if (finder.found[i].rules.traits.plate) return finder.found[i];
  return undefined;
}

/** Steers it to the plate's middle, unless it is leaving. Returns whether it is still on its way there. */
function drawIn({ position, velocity }: Prop, plate: Prop): boolean {
  const x = plate.position.x - position.x;
  const z = plate.position.z - position.z;
  if (x * velocity.x + z * velocity.z <= 0) return false;
  const speed = Math.min(length2(velocity.x, velocity.z) + 1, (length2(x, z) * SOCKET.share) / TICK_SECONDS);
  const scale = speed / length2(x, z);
  setVec(velocity, x * scale, 0, z * scale);
  return length2(x, z) > SOCKET.restMetres;
}

function isBlocked({ level, terrain, state }: Site, { position, velocity, rules }: Prop): boolean {
  const [width, , depth] = (rules.traits.solid as NonNullable<Traits['solid']>).sizeMetres;
  const speed = length2(velocity.x, velocity.z);
  if (speed === 0) return true;
  const reach = Math.max(width, depth) * HALF_DIAGONAL;
  addScaled(copyVec(from, position), velocity, reach / speed).y += FEELER.heightMetres;
  addScaled(copyVec(to, from), velocity, FEELER.metres / speed);
  if (terrain.sweep(from, to, 0) < 1) return true;
  if (rules.traits.floating) return position.y - heightAt(level.heightfield, to.x, to.z) < DEPTH_METRES.grounding;
  for (let i = 0; i < state.characters.length; i++)
    if (flatDistance(state.characters[i].position, to) < state.characters[i].rules.radiusMetres) return true;
  return false;
}

/** One tick of a lift. Without power it finishes its round trip. Returns whether it is still running. */
export function shuttle(prop: Prop): boolean {
  const { lift } = prop.rules.traits;
  if (!lift || (prop.phase !== 'on' && prop.travelledTicks === 0)) return false;
  const { byMetres, travelTicks, stays } = lift;
  prop.travelledTicks = stays
    ? approach(prop.travelledTicks, prop.phase === 'on' ? travelTicks : 0, 1)
    : (prop.travelledTicks + 1) % (2 * (LIFT_PAUSE_TICKS + travelTicks));
  const share = stays
    ? smoothstep(0, travelTicks, prop.travelledTicks)
    : shuttleShare(prop.travelledTicks, LIFT_PAUSE_TICKS, travelTicks);
  addScaled(copyVec(prop.position, prop.home), setVec(to, byMetres[0], byMetres[1], byMetres[2]), share);
  return true;
}
