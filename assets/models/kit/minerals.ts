import type { Color } from 'three';
import { gradient } from './paint.ts';
import { bendNormals, type Point, type Shape, type Vertex, vector, warp } from './shape.ts';
import { ball, lathe } from './surfaces.ts';

/** A pointed prism. Its u steps from face to face, so `facets` can colour them apart. */
export function crystal(from: Point, to: Point, radius: number, rootRadius = radius * 0.7): Shape {
  return lathe(
    from,
    to,
    [
      [0, rootRadius],
      [rootRadius > 0 ? 0.68 : 0.42, radius],
      [1, 0],
    ],
    { sides: 5 },
  );
}

/** Deep at a crystal's root and pale at its point, with every other edge brighter. */
export function facets(colours: readonly string[]): (vertex: Vertex) => Color {
  return ({ u, v }) => gradient(colours, v * 0.7 + (Math.round(u * 5) % 2) * 0.3);
}

/** A weathered stone. No two places give the same bumps. */
export function cobble(centre: Point, radii: Point, sides = 6): Shape {
  const bumpy = warp(ball(centre, radii, sides), ({ position }) => {
    const bump = Math.sin(position.x * 19 + position.y * 31) * Math.cos(position.z * 23 - position.y * 11);
    return position.clone().lerp(vector(centre), bump * 0.14);
  });
  return bendNormals(bumpy, 0.2, (position) => position.sub(vector(centre)));
}
