import type { Move } from '../../content/moves.ts';
import { clamp, cos, sin, TAU } from '../../core/maths.ts';
import { nextRandom } from '../../core/random.ts';
import { copyVec, flatDistance, lerpVec, setVec, type Vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { type Actor, actorById } from '../state.ts';
import { footing } from './body.ts';

/** With no target, a move is aimed this far ahead. */
const BLIND_METRES = 8;
/** The ground is looked for from this far above a point to this far below it. */
const SETTLING = { upMetres: 2.5, downMetres: 14 };

/** Points an actor's aim at the ground under its target. A leap stops short, so as to land against it and not in it. */
export function takeAim(field: Battlefield, actor: Actor, move: Move): void {
  if (!isAimedAtSpot(move)) return;
  const { position, yaw, action } = actor;
  const { aim } = action;
  const target = actorById(field.state, actor.targetId);
  if (target) copyVec(aim, target.position).y = footing(target);
  else setVec(aim, position.x + sin(yaw) * BLIND_METRES, footing(actor), position.z + cos(yaw) * BLIND_METRES);
  const metres = flatDistance(position, aim);
  if (move.leap && metres > 0) {
    const shortMetres = target ? actor.rules.radiusMetres + target.rules.radiusMetres : 0;
    lerpVec(aim, position, aim, clamp(metres - shortMetres, 0, move.leap.maxMetres) / metres);
  }
  if (move.leap || !target || (!target.grounded && target.state !== 'swim')) settle(field, aim);
}

function isAimedAtSpot({ leap, projectile, zone, releases }: Move): boolean {
  return leap !== undefined || projectile?.lob !== undefined || zone?.at === 'target' || releases.length > 0;
}

/** Moves a point onto the ground that is about level with it or below it, if there is any. */
export function settle({ terrain }: Battlefield, point: Vec3): Vec3 {
  const ground = terrain.groundBelow(point.x, point.y + SETTLING.upMetres, point.z);
  if (ground > point.y - SETTLING.downMetres) point.y = ground;
  return point;
}

/** Moves a point at random, evenly within a circle. */
export function scatter({ state }: Battlefield, point: Vec3, withinMetres: number): Vec3 {
  const yaw = nextRandom(state.random.combat) * TAU;
  const metres = Math.sqrt(nextRandom(state.random.combat)) * withinMetres;
  return setVec(point, point.x + sin(yaw) * metres, point.y, point.z + cos(yaw) * metres);
}
