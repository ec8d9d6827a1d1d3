import type { Triple } from '../core/vector.ts';

/** A fixed obstacle, for both the colliders and the navmesh. `base` is the middle of its underside. */
export type Solid =
  | { shape: 'box'; base: Triple; size: Triple; yaw: number }
  | { shape: 'cylinder'; base: Triple; radius: number; height: number }
  /** The convex hull of world positions, three numbers each. */
  | { shape: 'hull'; points: number[] };

/** Water deeper than this cannot be walked in. */
export const WADING_METRES = 1;
