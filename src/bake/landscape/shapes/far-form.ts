import { Triangle, Vector3 } from 'three';
import type { DetailLevel, MeshData, Shape } from '../../../content/scenery.ts';

/** Among faces that are about as near, this picks the one that looks most nearly the same way. */
const FACING_WEIGHT = 0.02;
const STEPS = 1024;

interface Face {
  corners: Triangle;
  normals: [Vector3, Vector3, Vector3];
}

/** Where each vertex must slide for its level of detail to lie on the next, so that the change cannot be seen. */
export function farFormOf(mesh: MeshData, levels: readonly DetailLevel[]): Pick<Shape, 'farPositions' | 'farNormals'> {
  const farPositions = mesh.positions.slice();
  const farNormals = mesh.normals.slice();
  for (const [level, { start, count }] of levels.slice(0, -1).entries()) {
    const faces = facesOf(mesh, levels[level + 1]);
    for (const vertex of new Set(mesh.indices.subarray(start, start + count))) {
      const { point, normal } = settle(pointOf(mesh, vertex), normalOf(mesh, vertex), faces);
      point
        .multiplyScalar(STEPS)
        .round()
        .divideScalar(STEPS)
        .toArray(farPositions, vertex * 3);
      normal
        .setLength(127)
        .round()
        .toArray(farNormals, vertex * 3);
    }
  }
  return { farPositions, farNormals };
}

const pointOf = ({ positions }: MeshData, vertex: number): Vector3 => new Vector3().fromArray(positions, vertex * 3);
const normalOf = ({ normals }: MeshData, vertex: number): Vector3 =>
  new Vector3().fromArray(normals, vertex * 3).normalize();

function facesOf(mesh: MeshData, { start, count }: DetailLevel): Face[] {
  return Array.from({ length: count / 3 }, (_, face): Face => {
    const [a, b, c] = mesh.indices.subarray(start + face * 3);
    return {
      corners: new Triangle(pointOf(mesh, a), pointOf(mesh, b), pointOf(mesh, c)),
      normals: [normalOf(mesh, a), normalOf(mesh, b), normalOf(mesh, c)],
    };
  }).filter(({ corners }) => corners.getArea() > 0);
}

/** The point goes by distance alone, so that the vertices of a crease stay together. */
function settle(from: Vector3, facing: Vector3, faces: readonly Face[]): { point: Vector3; normal: Vector3 } {
  const [point, normal, onFace, normalThere] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let [leastDistance, leastCost] = [Infinity, Infinity];
  for (const { corners, normals } of faces) {
    const distance = corners.closestPointToPoint(from, onFace).distanceTo(from);
    if (distance < leastDistance) point.copy(onFace);
    leastDistance = Math.min(distance, leastDistance);
    if (distance - FACING_WEIGHT > leastCost) continue;
    corners.getInterpolation(onFace, ...normals, normalThere);
    const cost = distance - FACING_WEIGHT * normalThere.dot(facing);
    if (cost < leastCost) normal.copy(normalThere);
    leastCost = Math.min(cost, leastCost);
  }
  return { point, normal };
}
