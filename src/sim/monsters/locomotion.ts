import { atan2, cos, length2, radians, sin, turnTowards } from '../../core/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { flatDistance, setVec, vec3 } from '../../core/vector.ts';
import { spendShove } from '../combat/body.ts';
import { GRAVITY } from '../combat/impact.ts';
import { type Course, MAX_NEIGHBOURS, Steering } from '../navigation/steering.ts';
import type { Actor, Monster } from '../state.ts';
import type { Site } from '../world/site.ts';

const ELBOW_ROOM_METRES = 0.3;
/** Slower than this, a monster is not going anywhere in particular. */
const AMBLING_METRES_PER_SECOND = 0.3;
/** Covering less than this share of a wished step counts as stalling. */
const STALLED_SHARE = 0.15;
const ARRIVING_METRES = 0.6;
/** How fast a monster gives way to a body that it overlaps. */
const YIELD_METRES = 0.1;
const SLOWED_PACE = 0.3;

const neighbours: Actor[] = [];
const course: Course = { towards: vec3(), metresPerSecond: 0, brakes: false, neighbours, count: 0, ticks: 1 };
const step = vec3();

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
  turn(monster, atan2(x, z), ticks);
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
    this.steering.steer(monster, course);
    route.stalledTicks =
      course.brakes && flatDistance(position, course.towards) < ARRIVING_METRES ? 0 : route.stalledTicks + ticks;
  }

  /** Ends a monster's tick: its velocity, knockback and fall, all kept to the navmesh. */
  move(monster: Monster): void {
    const { position, previousPosition, velocity, rules } = monster;
    setVec(step, velocity.x * TICK_SECONDS, 0, velocity.z * TICK_SECONDS);
    spendShove(monster, step);
    if (step.x !== 0 || step.z !== 0 || monster.state === 'attack') {
      if (monster.health.life !== 'dead') this.yieldToOthers(monster);
      this.site.navigator.step(monster, step.x, step.z);
      const pace = rules.speeds.patrol * paceOf(monster) * TICK_SECONDS;
      if (flatDistance(position, previousPosition) > pace * STALLED_SHARE) monster.route.stalledTicks = 0;
    }
    if (!monster.grounded) {
      const seconds = TICK_SECONDS * paceOf(monster);
      velocity.y -= GRAVITY * seconds;
      position.y += velocity.y * seconds;
      monster.grounded = position.y <= monster.groundHeight && velocity.y <= 0;
    }
    if (monster.grounded) velocity.y = 0;
    if (monster.grounded || position.y < monster.groundHeight) position.y = monster.groundHeight;
  }

  private yieldToOthers(monster: Monster): void {
    const { state, crowd } = this.site;
    for (let i = 0; i < state.characters.length; i++) yieldTo(monster, state.characters[i]);
    // Lunges converge on their target, and are not steered apart.
    if (monster.state !== 'attack') return;
    const count = crowd.gather(monster.position, monster.rules.radiusMetres, neighbours, MAX_NEIGHBOURS, monster);
    for (let i = 0; i < count; i++) yieldTo(monster, neighbours[i]);
  }
}

/** Bends the step out of another body. */
function yieldTo({ position, rules }: Monster, other: Actor): void {
  const x = position.x + step.x - other.position.x;
  const z = position.z + step.z - other.position.z;
  const metres = length2(x, z);
  const overlap = rules.radiusMetres + other.rules.radiusMetres - metres;
  if (overlap <= 0 || metres === 0 || Math.abs(position.y - other.position.y) > rules.heightMetres) return;
  const share = Math.min(overlap, YIELD_METRES) / metres;
  setVec(step, step.x + x * share, 0, step.z + z * share);
}
