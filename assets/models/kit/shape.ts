import { Euler, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { radians } from '../../../src/core/maths.ts';

/** Metres. A model stands on y = 0 and faces +z, so +x is its left. */
export type Point = readonly [x: number, y: number, z: number];
/** Degrees. Pitch tips the top forwards, yaw turns the front to the left, roll tips the top to the right. */
export type Angles = readonly [pitch: number, yaw: number, roll: number];

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  /** From 0 to 1 round and along a grid, loft or lathe; 0 on a soft form. */
  u: number;
  v: number;
}

/** Bare triangles, anticlockwise from outside. Operations return a new shape. */
export interface Shape {
  vertices: Vertex[];
  indices: number[];
}

export function vector(point: Point | Vector3): Vector3 {
  return point instanceof Vector3 ? point.clone() : new Vector3(...point);
}

export function rotation([pitch, yaw, roll]: Angles): Quaternion {
  return new Quaternion().setFromEuler(new Euler(radians(pitch), radians(yaw), radians(roll), 'YXZ'));
}

/** The rotation that takes +z along `forward` and +y as near to `up` as it can. */
export function facing(forward: Point | Vector3, up: Point | Vector3): Quaternion {
  return new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(vector(forward), new Vector3(), vector(up)));
}

export function mix(from: Point, to: Point, amount: number): Point {
  return vector(from).lerp(vector(to), amount).toArray();
}

export function add(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

/** Evenly spaced points of a closed curve. */
export function ring(points: number, pointAt: (round: number) => Point): Point[] {
  return Array.from({ length: points }, (_, index) => pointAt(index / points));
}

/** Left and right: the ending of a bone's name, and the sign of x. */
export const SIDES = [
  { name: 'L', sign: 1 },
  { name: 'R', sign: -1 },
] as const;
export type Side = (typeof SIDES)[number];

/** A point given for the left side, on either side. */
export function onSide({ sign }: Side, [x, y, z]: Point): Point {
  return [x * sign, y, z];
}

/** The same turn, seen in a mirror that swaps left and right. */
export function mirrorAngles([pitch, yaw, roll]: Angles): Angles {
  return [pitch, -yaw, -roll];
}

export interface Placement {
  scale?: number | Point;
  turn?: Angles | Quaternion;
  at?: Point | Vector3;
}

/** Scales, turns and then moves a shape. A negative scale mirrors it. */
export function place(shape: Shape, { scale = 1, turn = [0, 0, 0], at = [0, 0, 0] }: Placement): Shape {
  const matrix = new Matrix4().compose(
    vector(at),
    turn instanceof Quaternion ? turn : rotation(turn),
    typeof scale === 'number' ? new Vector3().setScalar(scale) : vector(scale),
  );
  const normalMatrix = new Matrix3().getNormalMatrix(matrix);
  return {
    vertices: shape.vertices.map((vertex) => ({
      ...vertex,
      position: vertex.position.clone().applyMatrix4(matrix),
      normal: vertex.normal.clone().applyNormalMatrix(normalMatrix),
    })),
    indices: matrix.determinant() < 0 ? shape.indices.toReversed() : shape.indices,
  };
}

/** A shape made for the left side, on either side. */
export function shapeOnSide({ sign }: Side, shape: Shape): Shape {
  return place(shape, { scale: [sign, 1, 1] });
}

/** A shape made for the left side, together with its mirror image. */
export function bothSides(shape: Shape): Shape {
  return merge(...SIDES.map((side) => shapeOnSide(side, shape)));
}

export function merge(...shapes: Shape[]): Shape {
  const merged: Shape = { vertices: [], indices: [] };
  for (const { vertices, indices } of shapes) {
    const first = merged.vertices.length;
    merged.vertices.push(...vertices);
    merged.indices.push(...indices.map((index) => index + first));
  }
  return merged;
}

/** Turns a shape inside out. */
export function flip({ vertices, indices }: Shape): Shape {
  return {
    vertices: vertices.map((vertex) => ({ ...vertex, normal: vertex.normal.clone().negate() })),
    indices: indices.toReversed(),
  };
}

/** Leans the normals towards a simpler form's, so that the shade falls in one clean piece. */
export function bendNormals(shape: Shape, amount: number, towards: (position: Vector3) => Vector3): Shape {
  const bend = ({ position, normal }: Vertex): Vector3 =>
    normal.clone().lerp(towards(position.clone()).normalize(), amount).normalize();
  return { ...shape, vertices: shape.vertices.map((vertex) => ({ ...vertex, normal: bend(vertex) })) };
}

/** Moves every vertex, and finds the normals afresh. */
export function warp(shape: Shape, move: (vertex: Vertex) => Point | Vector3): Shape {
  const vertices = shape.vertices.map((vertex) => ({ ...vertex, position: vector(move(vertex)) }));
  return smoothNormals({ ...shape, vertices });
}

/** Drops the triangles with no corner that passes the test, such as those that another part hides. */
export function keepWhere(shape: Shape, test: (vertex: Vertex) => boolean): Shape {
  const kept = trianglesOf(shape).filter((corners) => corners.some((index) => test(shape.vertices[index])));
  return { ...shape, indices: kept.flat() };
}

/** Gives each triangle its own normal. */
export function faceted(shape: Shape): Shape {
  const vertices = trianglesOf(shape).flatMap((corners) => {
    const normal = areaNormal(shape, corners).normalize();
    return corners.map((index) => ({ ...shape.vertices[index], normal }));
  });
  return { vertices, indices: vertices.map((_, index) => index) };
}

/** Averages normals over the vertices that share a place, so seams and poles do not show. */
export function smoothNormals(shape: Shape): Shape {
  const keys = shape.vertices.map(({ position }) => position.clone().multiplyScalar(1e5).round().toArray().join());
  const sums = new Map(keys.map((key) => [key, new Vector3(0, 1e-12, 0)]));
  for (const corners of trianglesOf(shape)) {
    const normal = areaNormal(shape, corners);
    const [a, b, c] = corners.map((index) => shape.vertices[index].position);
    if (normal.lengthSq() < 1e-20) continue;
    const angles = [cornerAngle(a, b, c), cornerAngle(b, c, a), cornerAngle(c, a, b)];
    normal.normalize();
    for (const [corner, index] of corners.entries()) sums.get(keys[index])?.addScaledVector(normal, angles[corner]);
  }
  const vertices = shape.vertices.map((vertex, index) => ({
    ...vertex,
    normal: (sums.get(keys[index]) as Vector3).clone().normalize(),
  }));
  return { ...shape, vertices };
}

/** Drops the triangles that have no area, such as half of those round a pole. */
export function withoutSlivers(shape: Shape): Shape {
  const kept = trianglesOf(shape).filter((corners) => areaNormal(shape, corners).lengthSq() > 1e-20);
  return { ...shape, indices: kept.flat() };
}

function cornerAngle(corner: Vector3, next: Vector3, previous: Vector3): number {
  return next.clone().sub(corner).angleTo(previous.clone().sub(corner));
}

function trianglesOf({ indices }: Shape): number[][] {
  return Array.from({ length: indices.length / 3 }, (_, index) => indices.slice(index * 3, index * 3 + 3));
}

function areaNormal({ vertices }: Shape, corners: number[]): Vector3 {
  const [a, b, c] = corners.map((index) => vertices[index].position);
  return b.clone().sub(a).cross(c.clone().sub(a));
}
