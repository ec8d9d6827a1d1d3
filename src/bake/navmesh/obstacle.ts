import { Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { cornersOf, type Solid } from '../../content/solids.ts';

const UPRIGHT = 1e-6;

/** A rectangle seen from above. */
export interface Bounds {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

export function boundsOf(points: readonly { x: number; z: number }[]): Bounds {
  const xs = points.map(({ x }) => x);
  const zs = points.map(({ z }) => z);
  return { minX: Math.min(...xs), maxX: Math.max(...xs), minZ: Math.min(...zs), maxZ: Math.max(...zs) };
}

export function overlaps(a: Bounds, b: Bounds): boolean {
  return a.minX <= b.maxX && a.maxX >= b.minX && a.minZ <= b.maxZ && a.maxZ >= b.minZ;
}

/** A solid as a convex body. Its faces are found only if a tile that holds it is stale. */
export class Obstacle {
  readonly bounds: Bounds;
  private readonly points: Vector3[];
  private hull?: ConvexHull;

  constructor(readonly solid: Solid) {
    this.points = cornersOf(solid).map((corner) => new Vector3(...corner));
    this.bounds = boundsOf(this.points);
  }

  private get faces(): ConvexHull['faces'] {
    this.hull ??= new ConvexHull().setFromPoints(this.points);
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
