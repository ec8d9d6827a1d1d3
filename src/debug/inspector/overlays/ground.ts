import { heightAt } from '../../../content/heightfield.ts';
import { lerp } from '../../../core/maths.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Drape, Sketch } from '../../workbench/sketch.ts';

export const LIFT_METRES = 0.1;
const STEP_METRES = 1;

const from = vec3();
const to = vec3();

/** Follows the terrain or the water over it. About a point on a bridge or a roof, it keeps level with that instead. */
export function drapeAbout({ level: { heightfield, landscape } }: GameView, point?: Vec3): Drape {
  const isRaised = point && point.y > heightAt(heightfield, point.x, point.z) + LIFT_METRES;
  const floor = Math.max(isRaised ? point.y : -Infinity, landscape.waterLevelMetres);
  return (x, z) => Math.max(heightAt(heightfield, x, z), floor) + LIFT_METRES;
}

export function draped({ x, z }: Pick<Vec3, 'x' | 'z'>, drape: Drape): Vec3 {
  return vec3(x, drape(x, z), z);
}

/** A line that is straight seen from above. */
export function drapeLine(sketch: Sketch, start: Vec3, end: Vec3, drape: Drape, stepMetres = STEP_METRES): void {
  const steps = Math.ceil(flatDistance(start, end) / stepMetres);
  setVec(to, start.x, drape(start.x, start.z), start.z);
  for (let step = 1; step <= steps; step++) {
    const x = lerp(start.x, end.x, step / steps);
    const z = lerp(start.z, end.z, step / steps);
    sketch.line(copyVec(from, to), setVec(to, x, drape(x, z), z));
  }
}
