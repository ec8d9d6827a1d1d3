import { type FloorPlan, planOf } from '../../content/floor-plan.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Pose } from './pose.ts';

/** The boom keeps this far under a ceiling, and ducks as if a lintel were this much farther back, to be in time. */
const HEADROOM = { metres: 0.5, earlyMetres: 1.2, stepMetres: 0.5 };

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
