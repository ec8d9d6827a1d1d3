import { angleBetween, approach, atan2, length2, radians } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { addScaled, copyVec, distance, setVec, vec3 } from '../../core/vector.ts';
import { type Actor, actorById, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Exposure } from './exposure.ts';
import { isMoving, isOver, sendHome, sentYaw } from './motion.ts';
import { announce, restore } from './phases.ts';
import { firstPhase, type Prop } from './state.ts';

/** Longer than a vortex lasts, so that one cast is one stop. */
const REST_TICKS = 135;
/** A push sends it along a stretch of rail that is within this angle of it. */
const ALONG = radians(80);
const RISE_METRES_PER_SECOND = 2.4;
/** It feels for walls this far beyond its side, and this far above its foot and under its top. */
const FEELER = { metres: 0.3, insetMetres: 0.2 };

const [from, to] = [vec3(), vec3()];

/** Whether a prop that can be sent about is anywhere but where it was placed. */
export function isAway({ position, home, rules: { traits } }: Prop): boolean {
  return (traits.railed ?? traits.pushed) !== undefined && distance(position, home) > 0;
}

function isAboard(prop: Prop, actor: Actor): boolean {
  return prop.rules.traits.buoyant !== undefined && isOver(prop, actor) && actor.position.y > prop.position.y;
}

/** Sends a railed prop to the next stop that lies the way of the cast. */
export function shunt(site: Site, prop: Prop, { element, sourceId }: Exposure): void {
  const { railed, growing } = prop.rules.traits;
  const { tick } = site.state;
  const source = actorById(site.state, sourceId);
  if (!railed?.by.includes(element) || !source || isMoving(prop) || tick - prop.pushTick < REST_TICKS) return;
  const yaw = sentYaw(prop, source, isAboard(prop, source));
  const offWay = (stop: number): number => {
    const place = railed.stops[stop];
    return place ? angleBetween(yaw, atan2(place[0] - prop.position.x, place[1] - prop.position.z)) : Math.PI;
  };
  const next = offWay(prop.stop + 1) <= offWay(prop.stop - 1) ? prop.stop + 1 : prop.stop - 1;
  const isRooted = growing !== undefined && prop.phase === 'on';
  if (isRooted || offWay(next) > ALONG) {
    prop.struckTick = tick;
    announce(site, prop, 'bumped');
    return;
  }
  prop.pushTick = tick;
  headFor(prop, next);
  announce(site, prop, 'pushed');
}

function headFor(prop: Prop, stop: number): void {
  const { railed } = prop.rules.traits;
  if (!railed) return;
  prop.lastStop = prop.stop;
  prop.stop = stop;
  const [x, z] = railed.stops[stop];
  const [fromX, fromZ] = railed.stops[prop.lastStop];
  const scale = railed.metresPerSecond / length2(x - fromX, z - fromZ);
  setVec(prop.velocity, (x - fromX) * scale, 0, (z - fromZ) * scale);
}

/** One tick of a railed prop: along its rail, or else up or down if it is buoyant. */
export function ride(site: Site, prop: Prop): void {
  const { railed, buoyant } = prop.rules.traits;
  if (!railed) return;
  const { position, velocity, home } = prop;
  const height = home.y + (buoyant && prop.phase === 'on' ? buoyant.metres : 0);
  // It finds its height before it sets out, so that a rider who hurries is not punished.
  if (position.y !== height && distance(position, stopOf(prop, isMoving(prop) ? prop.lastStop : prop.stop)) === 0)
    position.y = approach(position.y, height, RISE_METRES_PER_SECOND * TICK_SECONDS);
  else if (!isMoving(prop)) idle(site, prop, railed.idleTicks);
  else if (distance(position, stopOf(prop, prop.stop)) <= railed.metresPerSecond * TICK_SECONDS) {
    copyVec(position, stopOf(prop, prop.stop));
    setVec(velocity, 0, 0, 0);
    prop.idleTicks = 0;
  } else if (meetsWall(site, prop, railed.metresPerSecond)) {
    headFor(prop, prop.lastStop);
    announce(site, prop, 'bumped');
  } else addScaled(position, velocity, TICK_SECONDS);
}

/** Level with the prop. The result is reused. */
function stopOf({ position, rules }: Prop, stop: number): typeof to {
  const place = rules.traits.railed?.stops[stop] ?? rules.at;
  return setVec(to, place[0], position.y, place[1]);
}

/** The quay that it is about to moor at does not count. */
function meetsWall({ terrain }: Site, prop: Prop, speed: number): boolean {
  const { position, velocity, rules } = prop;
  if (!rules.traits.buoyant || distance(position, stopOf(prop, prop.stop)) < FEELER.metres) return false;
  copyVec(from, position).y += FEELER.insetMetres;
  addScaled(copyVec(to, from), velocity, (rules.radiusMetres + FEELER.metres) / speed);
  if (terrain.sweepWalls(from, to) < 1) return true;
  from.y = to.y = position.y + rules.heightMetres - FEELER.insetMetres;
  return terrain.sweepWalls(from, to) < 1;
}

function idle(site: Site, prop: Prop, limitTicks: number): void {
  const isInUse = prop.fuseTicksLeft > 0 || prop.phase === 'gone' || isAboard(prop, heroOf(site.state));
  const isDisturbed = isAway(prop) || prop.phase !== firstPhase(prop.rules);
  prop.idleTicks = limitTicks > 0 && isDisturbed && !isInUse ? prop.idleTicks + 1 : 0;
  if (prop.idleTicks <= limitTicks) return;
  restore(site, prop);
  sendHome(site, prop);
}
