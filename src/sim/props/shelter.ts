import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Site } from '../world/site.ts';
import type { Prop } from './state.ts';

/** A blow is felt from this far above where it lands, clear of a step. */
const RAISED_METRES = 0.6;

const [from, to] = [vec3(), vec3()];

/** Whether a shrine's walls keep a prop from a blow at a point. Out of doors nothing does. */
export function isShelteredFrom({ level, terrain }: Site, { position, rules }: Prop, point: Vec3): boolean {
  if (!level.shrine || flatDistance(position, point) < rules.radiusMetres) return false;
  copyVec(from, point).y += RAISED_METRES;
  copyVec(to, position).y += Math.max(rules.heightMetres, RAISED_METRES);
  return terrain.sweepWalls(from, to) < 1;
}
