import { MeshoptSimplifier } from 'meshoptimizer';
import { lathe, type Point, type Profile, type Shape } from '../../kit/index.ts';

/** A profile turned about +y, from a list of heights and radii in metres: `upright(12, 0, 0.1, 0.3, 0)` is a cone. */
export function upright(sides: number, ...rings: number[]): Shape {
  return lathe([0, 0, 0], [0, 1, 0], profileOf(rings), { sides });
}

/** The same between two points, with shares of the way in place of heights. */
export function along(from: Point, to: Point, sides: number, ...rings: number[]): Shape {
  return lathe(from, to, profileOf(rings), { sides });
}

/** A pole with blunt ends. */
export function rod(from: Point, to: Point, radius: number, endRadius = radius): Shape {
  return along(from, to, 6, 0, 0, 0.01, radius, 0.99, endRadius, 1, 0);
}

/** A shape with fewer triangles. A villager is never seen from as near as the hero. */
export function coarser(shape: Shape, triangles: number): Shape {
  const positions = Float32Array.from(shape.vertices.flatMap(({ position }) => position.toArray()));
  const target = Math.min(triangles * 3, shape.indices.length);
  const [indices] = MeshoptSimplifier.simplify(Uint32Array.from(shape.indices), positions, 3, target, 1);
  return { ...shape, indices: [...indices] };
}

function profileOf(rings: number[]): Profile {
  return Array.from({ length: rings.length / 2 }, (_, ring) => [rings[ring * 2], rings[ring * 2 + 1]]);
}
