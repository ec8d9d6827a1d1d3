import { Color } from 'three';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { radians, TAU } from '../../core/maths.ts';
import { flatDistance, lerpVec, vec3 } from '../../core/vector.ts';
import type { Terrain } from '../../sim/battlefield.ts';
import type { Monster } from '../../sim/state.ts';
import type { Sketch } from '../workbench/sketch.ts';
import { LIFT_METRES } from './navmesh.ts';

export const PATH_COLOUR = new Color('#ff3fd4');
export const VIEW_COLOUR = new Color('#fff23f');
export const ATTACK_RANGE_COLOUR = new Color('#ff4a3a');
const PATH_STEP_METRES = 1;
const PATH_HALF_WIDTH_METRES = 0.06;
const CORNER_METRES = 0.16;
const GOAL_METRES = 0.3;
const STEP_UP_METRES = 1.2;

/** A ribbon along the corners still ahead, with a dot at each. */
export function drawPath(
  sketch: Sketch,
  terrain: Terrain,
  { position, groundHeight, route: { corners } }: Monster,
): void {
  sketch.pen(PATH_COLOUR);
  let from = vec3(position.x, groundHeight + LIFT_METRES * 2, position.z);
  for (let at = corners.length - 3; at >= 0; at -= 3) {
    const corner = vec3(corners[at], 0, corners[at + 2]);
    const metres = flatDistance(from, corner);
    const acrossX = ((corner.z - from.z) / metres) * PATH_HALF_WIDTH_METRES;
    const acrossZ = ((from.x - corner.x) / metres) * PATH_HALF_WIDTH_METRES;
    for (let left = Math.ceil(metres / PATH_STEP_METRES); left > 0; left--) {
      const to = lerpVec(vec3(), from, corner, 1 / left);
      const ground = terrain.groundBelow(to.x, from.y + STEP_UP_METRES, to.z);
      to.y = Number.isFinite(ground) ? ground + LIFT_METRES * 2 : from.y;
      const [a, b, c, d] = [from, to].flatMap(({ x, y, z }) => [
        vec3(x + acrossX, y, z + acrossZ),
        vec3(x - acrossX, y, z - acrossZ),
      ]);
      sketch.triangle(a, b, c);
      sketch.triangle(b, d, c);
      from = to;
    }
    sketch.fan(
      { centre: from, radiusMetres: at === 0 ? GOAL_METRES : CORNER_METRES, yaw: 0, widthRadians: TAU },
      'area',
    );
  }
}

/** The view's cone and earshot, and the near and far limit of each attack. */
export function drawRanges(
  sketch: Sketch,
  heightfield: Heightfield,
  { position, groundHeight, yaw, rules, targetId }: Monster,
): void {
  const above = groundHeight - heightAt(heightfield, position.x, position.z) + LIFT_METRES * 2;
  const drape = (x: number, z: number): number => heightAt(heightfield, x, z) + above;
  const centre = vec3(position.x, groundHeight + LIFT_METRES * 2, position.z);
  const ring = (radiusMetres: number): void => {
    if (radiusMetres > 0) sketch.fan({ centre, radiusMetres, yaw, widthRadians: TAU }, 'rim', drape);
  };
  if (rules.temper === 'aggressive') {
    // A monster in a fight has stopped looking about.
    sketch.pen(VIEW_COLOUR, targetId === 0 ? 1 : 0.35);
    sketch.fan(
      { centre, radiusMetres: rules.view.rangeMetres, yaw, widthRadians: radians(rules.view.arcDegrees) },
      'outline',
      drape,
    );
    ring(rules.view.hearingMetres);
  }
  sketch.pen(ATTACK_RANGE_COLOUR);
  for (const { rangeMetres } of rules.attacks) rangeMetres.forEach(ring);
}
