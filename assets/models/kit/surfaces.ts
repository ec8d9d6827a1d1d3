import { CatmullRomCurve3, Vector3 } from 'three';
import { TAU } from '../../../src/core/maths.ts';
import { type Point, place, type Shape, smoothNormals, type Vertex, vector, withoutSlivers } from './shape.ts';

/** A sheet of quads. From outside, u runs to the right and v upwards. Edges that meet are shaded as one. */
export function grid(
  columns: number,
  rows: number,
  pointAt: (u: number, v: number, row: number, column: number) => Point | Vector3,
): Shape {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const here = vertices.push({ position: vector(pointAt(u, v, row, column)), normal: new Vector3(), u, v }) - 1;
      const above = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, here + 1, above + 1, here, above + 1, above);
    }
  }
  return smoothNormals(withoutSlivers({ vertices, indices }));
}

export interface LoftOptions {
  /** Half the width, fixed or by the share of the length. 0 closes an end. */
  radius: number | ((v: number) => number);
  sides?: number;
  segments?: number;
  /** Thickness over width. */
  flatten?: number;
  /** The way that the flat side faces. It must not lie along the path. */
  up?: Point | ((position: Vector3) => Vector3);
  /** Joins the end to the start. */
  closed?: boolean;
}

/** A tube along a smooth curve through some points: a lock of hair, a strap, a petal. */
export function loft(path: readonly (Point | Vector3)[], options: LoftOptions): Shape {
  const { radius, sides = 8, segments = 8, flatten = 1, up = [0, 0.01, 1], closed = false } = options;
  const curve = new CatmullRomCurve3(path.map(vector), closed);
  return grid(sides, segments, (u, v) => {
    const along = closed ? v % 1 : v;
    const centre = curve.getPointAt(along);
    const tangent = curve.getTangentAt(along);
    const wide = (typeof up === 'function' ? up(centre.clone()) : vector(up)).cross(tangent).normalize();
    const thin = tangent.clone().cross(wide);
    const halfWidth = typeof radius === 'number' ? radius : radius(v);
    return centre
      .addScaledVector(wide, Math.cos(u * TAU) * halfWidth)
      .addScaledVector(thin, Math.sin(u * TAU) * halfWidth * flatten);
  });
}

/** Rings as [share of the axis, radius]. Listed from `from` to `to` they face outwards; radius 0 closes an end. */
export type Profile = readonly (readonly [along: number, radius: number])[];

export interface LatheOptions {
  sides?: number;
  /** Depth over width. Depth lies along z, or along y where the axis does. */
  flatten?: number;
}

/** A profile turned about an axis. u starts at the back, so the front is at 0.5; v steps evenly from ring to ring. */
export function lathe(
  from: Point | Vector3,
  to: Point | Vector3,
  profile: Profile,
  { sides = 12, flatten = 1 }: LatheOptions = {},
): Shape {
  const axis = vector(to).sub(vector(from)).normalize();
  const front = vector(Math.abs(axis.z) > 0.99 ? [0, 1, 0] : [0, 0, 1])
    .projectOnPlane(axis)
    .normalize();
  const side = axis.clone().cross(front);
  return grid(sides, profile.length - 1, (u, _v, row) => {
    const [along, radius] = profile[row];
    return vector(from)
      .lerp(vector(to), along)
      .addScaledVector(side, -Math.sin(u * TAU) * radius)
      .addScaledVector(front, -Math.cos(u * TAU) * radius * flatten);
  });
}

/** A straight tube with open ends, which may taper. */
export function tube(
  from: Point | Vector3,
  to: Point | Vector3,
  sides: number,
  radius: number,
  endRadius = radius,
): Shape {
  const profile: Profile = [
    [0, radius],
    [1, endRadius],
  ];
  return lathe(from, to, profile, { sides });
}

export function ball(centre: Point | Vector3, radii: number | Point, sides = 10): Shape {
  const rings = Math.ceil(sides * 0.6);
  const profile = Array.from({ length: rings + 1 }, (_, ring) => {
    const angle = (Math.PI * ring) / rings;
    return [-Math.cos(angle), Math.sin(angle)] as const;
  });
  return place(lathe([0, 0, 0], [0, 1, 0], profile, { sides }), { scale: radii, at: centre });
}

/** A box with bevelled edges, whose faces shade flat and whose outline has no gaps. */
export function box(centre: Point, [halfX, halfY, halfZ]: Point, bevel = 0.01): Shape {
  const half = new Vector3(halfX, halfY, halfZ);
  // Each corner has three vertices, one on each face that meets there.
  const vertices = Array.from({ length: 24 }, (_, index): Vertex => {
    const [corner, axis] = [Math.floor(index / 3), index % 3];
    const signs = new Vector3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
    const normal = new Vector3().setComponent(axis, signs.getComponent(axis));
    const position = half.clone().subScalar(bevel).multiply(signs).addScaledVector(normal, bevel);
    return { position, normal, u: 0, v: 0 };
  });
  const polygons: number[][] = [];
  for (let corner = 0; corner < 8; corner++) {
    polygons.push([0, 1, 2].map((axis) => corner * 3 + axis));
    for (let axis = 0; axis < 3; axis++) {
      const [b, c] = [(axis + 1) % 3, (axis + 2) % 3];
      const far = corner | (1 << axis);
      if (far !== corner) polygons.push([corner * 3 + b, far * 3 + b, far * 3 + c, corner * 3 + c]);
      const face = [0, 1 << b, (1 << b) | (1 << c), 1 << c];
      if ((corner & face[2]) === 0) polygons.push(face.map((step) => (corner | step) * 3 + axis));
    }
  }
  const indices = polygons.flatMap((polygon) => {
    const [a, b, c] = polygon.map((index) => vertices[index].position);
    const outwards = a.clone().cross(b).dot(c) > 0 ? polygon : polygon.toReversed();
    return outwards.slice(2).flatMap((index, step) => [outwards[0], outwards[step + 1], index]);
  });
  return place({ vertices, indices }, { at: centre });
}
