import { angleBetween, atan2, cos, length2, sin, turnTowards } from '../../core/maths.ts';
import { countDown, TICK_SECONDS, toTicks } from '../../core/time.ts';
import { setVec, type Vec3 } from '../../core/vector.ts';
import type { Intent } from '../intent.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { headingOf, pushOf } from './stick.ts';

/** How a body is steered that only goes the way that it faces. */
export interface Handling {
  radiansPerSecond: number;
  /** Metres a second squared. */
  acceleration: number;
  /** The share of full speed that it keeps with the stick at rest, and in the tightest turn. */
  driftShare: number;
}

/** She is turned back this far inside the level's edge. */
const EDGE_METRES = 5;
const TURN_BACK_TICKS = toTicks(1.6);

/** Turns a glider or a swimmer towards the stick, or back from the level's edge, and sets `step` to this tick's way. */
export function steer(
  site: Site,
  character: Character,
  intent: Intent,
  handling: Handling,
  metresPerSecond: number,
  step: Vec3,
): void {
  const { position, velocity } = character;
  const turnsBack = mindEdge(site, character, intent);
  const goal = turnsBack ? atan2(-position.x, -position.z) : headingOf(intent, character.yaw);
  character.yaw = turnTowards(character.yaw, goal, handling.radiansPerSecond * TICK_SECONDS);
  const effort = (turnsBack ? 1 : pushOf(intent)) * cos(angleBetween(character.yaw, goal) / 2);
  const speed = metresPerSecond * Math.max(effort, handling.driftShare);
  accelerate(velocity, sin(character.yaw) * speed, cos(character.yaw) * speed, handling.acceleration);
  setVec(step, velocity.x * TICK_SECONDS, 0, velocity.z * TICK_SECONDS);
}

/** One tick of bringing the level part of a velocity to a goal, at some metres a second squared. */
export function accelerate(velocity: Vec3, goalX: number, goalZ: number, acceleration: number): void {
  const changeX = goalX - velocity.x;
  const changeZ = goalZ - velocity.z;
  const most = acceleration * TICK_SECONDS;
  const share = most / Math.max(length2(changeX, changeZ), most);
  velocity.x += changeX * share;
  velocity.z += changeZ * share;
}

function mindEdge({ level, events, state }: Site, { id, position, traversal }: Character, intent: Intent): boolean {
  const limit = level.landscape.sizeMetres / 2 - EDGE_METRES;
  const headsOut =
    (Math.abs(position.x) > limit && position.x * intent.moveX > 0) ||
    (Math.abs(position.z) > limit && position.z * intent.moveZ > 0);
  traversal.turnBackTicksLeft = countDown(traversal.turnBackTicksLeft);
  if (headsOut && traversal.turnBackTicksLeft === 0) {
    traversal.turnBackTicksLeft = TURN_BACK_TICKS;
    events.emit({ type: 'turnedBack', tick: state.tick, actor: id });
  }
  return traversal.turnBackTicksLeft > 0;
}
