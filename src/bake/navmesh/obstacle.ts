import { Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { cornersOf, type Solid } from '../../content/solids.ts';
import { memoised } from '../../core/memo.ts';
import { type Bounds, BoundsIndex, boundsRound, include } from './bounds.ts';

const UPRIGHT = 1e-6;

/** The navmesh's tiles and the checks of what is placed share one index of a list. */
export const indexObstacles = memoised((solids: readonly Solid[]): BoundsIndex<Obstacle> => {
  const index = new BoundsIndex<Obstacle>();
  for (const obstacle of solids.map((solid) => new Obstacle(solid))) index.add(obstacle, obstacle.bounds);
  return index;
});

function boundsOfSolid(solid: Solid): Bounds {
  if (solid.shape === 'cylinder') return boundsRound(solid.base[0], solid.base[2], solid.radius);
  const points = solid.shape === 'hull' ? solid.points : cornersOf(solid).flat();
  const bounds = boundsRound(points[0], points[2], 0);
  for (let i = 3; i < points.length; i += 3) include(bounds, points[i], points[i + 2]);
  return bounds;
}

/** A solid as a convex body. Its faces are found only if a tile that holds it is stale. */
export class Obstacle {
  readonly bounds: Bounds;
  private hull?: ConvexHull;

  constructor(readonly solid: Solid) {
    this.bounds = boundsOfSolid(solid);
  }

  private get faces(): ConvexHull['faces'] {
    this.hull ??= new ConvexHull().setFromPoints(cornersOf(this.solid).map((corner) => new Vector3(...corner)));
    return this.hull.faces;
  }

  /** Nine numbers a triangle. */
  triangles(): number[] {
    return this.faces.flatMap(({ edge }) =>
      [edge, edge.next, edge.next.next].flatMap((side) => side.head().point.toArray()),
    );
  }

  /** The heights between which a vertical line is inside it, or `null` if the line misses. */
  spanAt(x: number, z: number): { bottom: number; top: number } | null {
    const span = { bottom: -Infinity, top: Infinity };
    for (const { normal, constant } of this.faces) {
      const room = constant - normal.x * x - normal.z * z;
      if (normal.y > UPRIGHT) span.top = Math.min(span.top, room / normal.y);
      else if (normal.y < -UPRIGHT) span.bottom = Math.max(span.bottom, room / normal.y);
      else if (room < 0) return null;
    }
    return span.bottom < span.top ? span : null;
  }
}
