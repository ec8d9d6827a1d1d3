import { cos, sin, TAU } from '../core/maths.ts';
import type { Triple } from '../core/vector.ts';

/** A fixed obstacle, for both the colliders and the navmesh. `base` is the middle of its underside. */
export type Solid =
  | { shape: 'box'; base: Triple; size: Triple; yaw: number }
  | { shape: 'cylinder'; base: Triple; radius: number; height: number }
  /** The convex hull of world positions, three numbers each. */
  | { shape: 'hull'; points: number[] };

/** A hull as a mould's corners, scaled, turned by a quaternion and moved. */
export interface MouldedHull {
  shape: 'moulded';
  mould: number[];
  position: Triple;
  size: Triple;
  turn: number[];
}

/** A solid as the bake makes it and the file holds it. */
export type StoredSolid = Solid | MouldedHull;

/** Water deeper than this cannot be walked in. */
export const WADING_METRES = 1;

const CYLINDER_SIDES = 8;

/** The points whose convex hull is the solid, or for a cylinder nearly so. */
export function cornersOf(solid: Solid): Triple[] {
  if (solid.shape === 'hull') {
    return Array.from({ length: solid.points.length / 3 }, (_, i) => solid.points.slice(i * 3, i * 3 + 3) as Triple);
  }
  const [x, y, z] = solid.base;
  const upright = (right: number, ahead: number, yaw: number, height: number): Triple[] =>
    [y, y + height].map((level) => [
      x + right * cos(yaw) + ahead * sin(yaw),
      level,
      z - right * sin(yaw) + ahead * cos(yaw),
    ]);
  if (solid.shape === 'cylinder') {
    const yaws = Array.from({ length: CYLINDER_SIDES }, (_, side) => (side * TAU) / CYLINDER_SIDES);
    return yaws.flatMap((yaw) => upright(0, solid.radius, yaw, solid.height));
  }
  const [width, height, depth] = solid.size;
  return [-width, width].flatMap((across) =>
    [-depth, depth].flatMap((along) => upright(across / 2, along / 2, solid.yaw, height)),
  );
}
