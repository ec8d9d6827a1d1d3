import { radians, smoothstep } from '../../core/maths.ts';
import { vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';

/** With less of the boom than the first free, the view is fully cramped; with more than the second, not at all. */
const CRAMPED_SHARES = { from: 0.4, to: 0.7 };
const PROBE_ANGLES = [45, -45, 90, -90, 135, -135].map(radians);
/** In shares of the boom: a longer turn must earn its length, and one under way is not lightly reversed. */
const COST_PER_RADIAN = 0.12;
const LOYALTY = 0.2;

const probe = createPose();
const unused = vec3();

/**
 * Which way to turn to get the camera out from a wall, from -1 to 1: the more cramped, the further from 0.
 * `free` is the share of the boom that is free now, and `last` is the last answer.
 */
export function findWayOut(game: GameView, pose: Pose, free: number, last: number): number {
  const cramped = smoothstep(CRAMPED_SHARES.to, CRAMPED_SHARES.from, free);
  if (cramped === 0) return 0;
  blendPose(probe, pose, pose, 1);
  let bestWorth = free + LOYALTY;
  let bestSide = 0;
  for (const angle of PROBE_ANGLES) {
    probe.yaw = pose.yaw + angle;
    const worth =
      extendBoom(game, probe, unused) - COST_PER_RADIAN * Math.abs(angle) + (angle * last > 0 ? LOYALTY : 0);
    if (worth <= bestWorth) continue;
    bestWorth = worth;
    bestSide = Math.sign(angle);
  }
  return bestSide * cramped;
}
