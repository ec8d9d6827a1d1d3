import { approach, atan2, cos, GOLDEN_ANGLE, length2, lerp, radians, sin, turnTowards } from '../../core/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { flatDistance, setVec, vec3 } from '../../core/vector.ts';
import { spendShove } from '../combat/body.ts';
import { GRAVITY } from '../combat/impact.ts';
import { type Course, MAX_NEIGHBOURS, Steering } from '../navigation/steering.ts';
import type { Actor, Monster, MonsterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { isLeaping, leapMetres } from './leap.ts';

const ELBOW_ROOM_METRES = 0.3;
/** Slower than this, a monster is not going anywhere in particular. */
const AMBLING_METRES_PER_SECOND = 0.3;
/** Covering less than this share of a wished step counts as stalling. */
const STALLED_SHARE = 0.15;
/** A step shorter than this is not worth a look at the navmesh. */
const STILL_METRES = 0.0005;
const ARRIVING_METRES = 0.6;
/** How fast a monster gives way to a body that it overlaps. */
const YIELD_METRES = 0.1;
const SLOWED_PACE = 0.3;
const HOVER = { riseMetresPerSecond: 1.5, sinkMetresPerSecond: 5 };
const PUSH_SHARE_PER_TICK = 0.2;
/** One whose turn it is, or that is going home, takes only this share of an overlap, and so shoulders through. */
const RIGHT_OF_WAY_SHARE = 0.1;
/** How often a monster in each state looks for overlaps; never, where following a route sees to it. */
const JOSTLE_TICKS: Record<MonsterState, number> = {
  idle: 12,
  patrol: 0,
  chase: 0,
  return: 0,
  attack: 2,
  hit: 4,
  stunned: 4,
  dead: 0,
};
/** Even one that is slow to face a foe turns this fast to follow its path. */
const TRAVEL_DEGREES_PER_SECOND = 240;

const neighbours: Actor[] = [];
const course: Course = { towards: vec3(), metresPerSecond: 0, brakes: false, neighbours, count: 0, ticks: 1 };
const step = vec3();
const below = vec3();
const above = vec3();

/** How fast time runs for a monster. */
export function paceOf(monster: Monster): number {
  return monster.slowTicksLeft > 0 ? SLOWED_PACE : 1;
}

export function turn(monster: Monster, yaw: number, rateScale = 1): void {
  const most = radians(monster.rules.turnDegreesPerSecond) * TICK_SECONDS * paceOf(monster) * rateScale;
  monster.yaw = turnTowards(monster.yaw, yaw, most);
}

/** Turns towards where it is going, and returns whether it is going anywhere. */
export function faceTravel(monster: Monster, ticks = 1): boolean {
  const { x, z } = monster.velocity;
  if (length2(x, z) < AMBLING_METRES_PER_SECOND) return false;
  turn(
    monster,
    atan2(x, z),
    ticks * Math.max(TRAVEL_DEGREES_PER_SECOND / (monster.rules.turnDegreesPerSecond || Infinity), 1),
  );
  return true;
}

/** Moves a monster straight ahead this tick; 0 holds it still. */
export function advance(monster: Monster, metres: number): void {
  const speed = metres * TICKS_PER_SECOND;
  monster.velocity.x = speed === 0 ? 0 : sin(monster.yaw) * speed;
  monster.velocity.z = speed === 0 ? 0 : cos(monster.yaw) * speed;
}

/** Walks monsters along their routes and carries them over the navmesh, on the ground or in the air. */
export class Locomotion {
  private readonly steering = new Steering();

  constructor(private readonly site: Site) {}

  /** Steers along the route for the next `ticks`, keeping apart from other monsters. */
  follow(monster: Monster, metresPerSecond: number, ticks = 1): void {
    const { navigator, crowd } = this.site;
    const { position, route, rules } = monster;
    course.ticks = ticks;
    course.brakes = navigator.nextCorner(monster, course.towards) <= 1;
    course.metresPerSecond = metresPerSecond * monster.stats.values.moveSpeed * paceOf(monster);
    course.count = crowd.gather(position, rules.radiusMetres + ELBOW_ROOM_METRES, neighbours, MAX_NEIGHBOURS, monster);
    const { count } = course;
    // Steering round others can balance the pull of a corner for ever, so one that must get through does without.
    if (hasRightOfWay(monster)) course.count = 0;
    this.steering.steer(monster, course);
    for (let i = 0; i < count; i++) keepApart(monster, neighbours[i] as Monster, ticks);
    route.stalledTicks =
      course.brakes && flatDistance(position, course.towards) < ARRIVING_METRES ? 0 : route.stalledTicks + ticks;
  }

  /** Ends a monster's tick: its velocity, knockback and height, all kept to the navmesh. */
  move(monster: Monster): void {
    const { position, previousPosition, velocity, rules } = monster;
    const givesWay = monster.health.life !== 'dead' && !rules.boss;
    if (givesWay) this.jostle(monster);
    setVec(step, velocity.x * TICK_SECONDS, 0, velocity.z * TICK_SECONDS);
    spendShove(monster, step);
    if (Math.abs(step.x) + Math.abs(step.z) > STILL_METRES || monster.state === 'attack') {
      const { characters } = this.site.state;
      if (givesWay) for (let i = 0; i < characters.length; i++) yieldTo(monster, characters[i]);
      this.site.navigator.step(monster, step.x, step.z);
      const pace = rules.speeds.patrol * paceOf(monster) * TICK_SECONDS;
      if (flatDistance(position, previousPosition) > pace * STALLED_SHARE) monster.route.stalledTicks = 0;
    }
    if (rules.hoverMetres > 0 && !rules.boss) float(monster);
    rise(monster);
    if (!monster.grounded && !rules.boss) this.duck(monster);
  }

  /** The navmesh promises room only for a walker, so one in the air must be kept under whatever is overhead. */
  private duck({ position, velocity, groundHeight, rules }: Monster): void {
    setVec(below, position.x, groundHeight + rules.heightMetres / 2, position.z);
    setVec(above, position.x, position.y + rules.heightMetres, position.z);
    const free = this.site.terrain.sweep(below, above, 0);
    if (free === 1) return;
    position.y = Math.max(lerp(below.y, above.y, free) - rules.heightMetres, groundHeight);
    velocity.y = Math.min(velocity.y, 0);
  }

  /** Those who follow no route are not steered apart, so now and then they look for anyone that they overlap. */
  private jostle(monster: Monster): void {
    const { state, crowd } = this.site;
    const ticks = JOSTLE_TICKS[monster.state];
    if (ticks === 0 || (state.tick + monster.id) % ticks !== 0 || isLeaping(monster)) return;
    const count = crowd.gather(monster.position, monster.rules.radiusMetres, neighbours, MAX_NEIGHBOURS, monster);
    for (let i = 0; i < count; i++) keepApart(monster, neighbours[i] as Monster, ticks);
  }
}

/** One that hovers sinks while it is stunned or dead. */
function float(monster: Monster): void {
  const isDown = monster.state === 'stunned' || monster.state === 'dead';
  const most = (isDown ? HOVER.sinkMetresPerSecond : HOVER.riseMetresPerSecond) * TICK_SECONDS;
  monster.hoverMetres = approach(monster.hoverMetres, isDown ? 0 : monster.rules.hoverMetres, most);
}

/** Sets its height: on its leap's arc, falling, or at rest on the ground or at its hover above it. */
function rise(monster: Monster): void {
  const { position, velocity } = monster;
  const floor = monster.groundHeight + monster.hoverMetres;
  if (isLeaping(monster)) {
    position.y = floor + leapMetres(monster);
    velocity.y = 0;
    monster.grounded = false;
    return;
  }
  // A leap that has run its course has landed, whatever height its last frame left it at.
  if (monster.action.move?.leap && monster.action.stage === 'active') monster.grounded = true;
  if (!monster.grounded) {
    const seconds = TICK_SECONDS * paceOf(monster);
    velocity.y -= GRAVITY * seconds;
    position.y += velocity.y * seconds;
    monster.grounded = position.y <= floor && velocity.y <= 0;
  }
  if (monster.grounded) velocity.y = 0;
  if (monster.grounded || position.y < floor) position.y = floor;
}

function hasRightOfWay({ hasTurn, state }: Monster): boolean {
  return hasTurn || state === 'return';
}

/** The share of an overlap that falls to a monster: the lighter gives way, and so does one that is waiting its turn. */
function shareOfOverlap(monster: Monster, other: Monster): number {
  if (other.rules.boss || other.rules.temper === 'inert') return 1;
  const goesFirst = hasRightOfWay(monster);
  if (goesFirst !== hasRightOfWay(other)) return goesFirst ? RIGHT_OF_WAY_SHARE : 1 - RIGHT_OF_WAY_SHARE;
  return other.rules.weight / (other.rules.weight + monster.rules.weight);
}

/** Pushes a monster out of another, and stops it from walking farther in. It is called once in `ticks`. */
function keepApart(monster: Monster, other: Monster, ticks: number): void {
  const { position, velocity, shove, rules } = monster;
  const metres = flatDistance(position, other.position);
  const overlap = rules.radiusMetres + other.rules.radiusMetres - metres;
  if (overlap <= 0 || rules.boss || Math.abs(position.y - other.position.y) > rules.heightMetres) return;
  const x = metres > 0 ? (position.x - other.position.x) / metres : sin(monster.id * GOLDEN_ANGLE);
  const z = metres > 0 ? (position.z - other.position.z) / metres : cos(monster.id * GOLDEN_ANGLE);
  const share = shareOfOverlap(monster, other);
  const push = overlap * share * Math.min(ticks * PUSH_SHARE_PER_TICK, 1);
  shove.x += x * push;
  shove.z += z * push;
  const inward = hasRightOfWay(monster) ? 0 : Math.min(velocity.x * x + velocity.z * z, 0);
  velocity.x -= x * inward;
  velocity.z -= z * inward;
}

/** Bends the step out of a character's body. */
function yieldTo({ position, rules }: Monster, other: Actor): void {
  const x = position.x + step.x - other.position.x;
  const z = position.z + step.z - other.position.z;
  const metres = length2(x, z);
  const overlap = rules.radiusMetres + other.rules.radiusMetres - metres;
  if (overlap <= 0 || metres === 0 || Math.abs(position.y - other.position.y) > rules.heightMetres) return;
  const share = Math.min(overlap, YIELD_METRES) / metres;
  setVec(step, step.x + x * share, 0, step.z + z * share);
}
