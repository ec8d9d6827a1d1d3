import { type FloorPlan, planOf } from '../../content/floor-plan.ts';
import { radians, smoothstep } from '../../core/maths.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';

/** The boom keeps this far under a ceiling, and ducks as if a lintel were this much farther back, to be in time. */
const HEADROOM = { metres: 0.5, earlyMetres: 1.2, stepMetres: 0.5 };
/** The view rises to `pitch` as the boom is cut from `roomy` to `cramped`, unless even that leaves it under `useless`. */
const BACKED = { pitch: radians(50), roomyMetres: 3.4, crampedMetres: 1.8, uselessMetres: 0.7, usefulMetres: 1.4 };

const probe = createPose();
const unused = vec3();

/** How steeply the stairs under a point rise along the view, in radians. Walls and ledges do not tilt it. */
export function slopeOfStairs(plan: FloorPlan, { x, z }: Vec3, yaw: number): number {
  const flight = plan.cellAt(x, z)?.flight;
  if (!flight) return 0;
  const { way, west, east, north, south, footMetres, headMetres } = flight;
  const gradient = (headMetres - footMetres) / (way[0] ? east - west : south - north);
  return Math.atan(gradient * (way[0] * Math.sin(yaw) + way[1] * Math.cos(yaw)));
}

/** How much more the view may look down before its boom meets a ceiling. Below 0 it must duck. */
export function headroomOver({ level }: GameView, { focus, yaw, pitch, distanceMetres }: Pose): number {
  const { interior } = level.landscape;
  if (!interior) return Infinity;
  const plan = planOf(interior);
  const reach = distanceMetres * Math.cos(pitch) + HEADROOM.earlyMetres;
  let steepest = Infinity;
  for (let metres = 0; metres <= reach; metres += HEADROOM.stepMetres) {
    const cell = plan.cellAt(focus.x - Math.sin(yaw) * metres, focus.z - Math.cos(yaw) * metres);
    if (!cell) break;
    const spare = cell.ceilingMetres - HEADROOM.metres - focus.y;
    if (spare < distanceMetres)
      steepest = Math.min(steepest, Math.atan2(Math.max(spare, 0), metres + HEADROOM.earlyMetres));
  }
  return steepest - pitch;
}

/** How much more the view looks down to keep its distance with a wall at her back, or to see over a low one. */
export function craneUpWall(game: GameView, pose: Pose): number {
  if (pose.pitch >= BACKED.pitch) return 0;
  const cramped = smoothstep(BACKED.roomyMetres, BACKED.crampedMetres, freeMetres(game, pose, 0));
  if (cramped === 0) return 0;
  const crane = BACKED.pitch - pose.pitch;
  return crane * cramped * smoothstep(BACKED.uselessMetres, BACKED.usefulMetres, freeMetres(game, pose, crane));
}

/** Infinity if nothing cuts the boom, however short the player has made it. */
function freeMetres(game: GameView, pose: Pose, crane: number): number {
  blendPose(probe, pose, pose, 1).crane = crane;
  const free = extendBoom(game, probe, unused);
  return free < 1 ? free * pose.distanceMetres : Infinity;
}
