import { Color, EdgesGeometry, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { cornersOf, type Solid } from '../../content/solids.ts';
import { TAU } from '../../core/maths.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Actor, Platform } from '../../sim/state.ts';
import type { Sketch } from '../workbench/sketch.ts';

const WITHIN_METRES = 35;
export const COLLIDER_COLOUR = new Color('#ff9d1f');
const BODY_UPRIGHTS = 4;

function drawSolid(sketch: Sketch, solid: Solid): void {
  const edges = new EdgesGeometry(new ConvexGeometry(cornersOf(solid).map((corner) => new Vector3(...corner))));
  const ends = edges.getAttribute('position');
  const end = (index: number): Vec3 => new Vector3().fromBufferAttribute(ends, index);
  for (let i = 0; i < ends.count; i += 2) sketch.line(end(i), end(i + 1));
}

/** Draws the fixed solids near a point. The terrain's collider is the terrain as drawn close up. */
export function drawSolids(sketch: Sketch, solids: readonly Solid[], around: Vec3): void {
  sketch.pen(COLLIDER_COLOUR);
  for (const solid of solids) {
    if (cornersOf(solid).some((corner) => flatDistance(vec3(...corner), around) < WITHIN_METRES))
      drawSolid(sketch, solid);
  }
}

export function drawPlatform(sketch: Sketch, { position: { x, y, z }, rules: { sizeMetres } }: Platform): void {
  drawSolid(sketch.pen(COLLIDER_COLOUR), { shape: 'box', base: [x, y - sizeMetres[1], z], size: sizeMetres, yaw: 0 });
}

export function drawBody(sketch: Sketch, { position, rules: { radiusMetres, heightMetres }, yaw }: Actor): void {
  sketch.pen(COLLIDER_COLOUR);
  for (const y of [position.y, position.y + heightMetres]) {
    sketch.fan({ centre: { ...position, y }, radiusMetres, yaw, widthRadians: TAU }, 'rim');
  }
  for (let i = 0; i < BODY_UPRIGHTS; i++) {
    const x = position.x + Math.sin(yaw + (i * TAU) / BODY_UPRIGHTS) * radiusMetres;
    const z = position.z + Math.cos(yaw + (i * TAU) / BODY_UPRIGHTS) * radiusMetres;
    sketch.line(vec3(x, position.y, z), vec3(x, position.y + heightMetres, z));
  }
}
