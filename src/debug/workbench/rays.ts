import { type Camera, Plane, Ray, Vector3, Vector4 } from 'three';
import { heightAt } from '../../content/heightfield.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';

const REACH_METRES = 4000;
/** A ray straight down a seam of the terrain, as from the middle of the top view, would slip through it. */
const OFF_SEAM = new Vector3(0.0031, 0, 0.0017);

/** The ray from a camera through a point of its picture, given from -1 to 1 with y up. */
export function rayThrough(camera: Camera, x: number, y: number): Ray {
  const direction = new Vector3(x, y, 0.5).unproject(camera).sub(camera.position).normalize();
  return new Ray(camera.position.clone(), direction);
}

/** Tilts a camera's near plane until it lies level at a height under the camera, which cuts away all that is higher. */
export function cutAbove(
  { projectionMatrix, projectionMatrixInverse, matrixWorldInverse }: Camera,
  metres: number,
): void {
  const { normal, constant } = new Plane(new Vector3(0, -1, 0), metres).applyMatrix4(matrixWorldInverse);
  const plane = new Vector4(normal.x, normal.y, normal.z, constant);
  const farCorner = new Vector4(Math.sign(plane.x), Math.sign(plane.y), 1, 1).applyMatrix4(projectionMatrixInverse);
  plane.multiplyScalar(2 / plane.dot(farCorner));
  const { elements } = projectionMatrix;
  for (let column = 0; column < 4; column++)
    elements[column * 4 + 2] = plane.getComponent(column) - elements[column * 4 + 3];
}

/** Where a ray first meets the terrain or a solid, below a height. */
export function groundAlong({ terrain, level }: GameView, whole: Ray, belowMetres: number): Vec3 | null {
  const isFromAbove = whole.origin.y > belowMetres;
  if (isFromAbove && whole.direction.y >= 0) return null;
  const ray = whole.clone().recast(isFromAbove ? (belowMetres - whole.origin.y) / whole.direction.y : 0);
  ray.origin.add(OFF_SEAM);
  const end = ray.at(REACH_METRES, new Vector3());
  const share = terrain.sweep(ray.origin, end, 0);
  if (share >= 1) return null;
  const { x, y, z } = ray.at(share * REACH_METRES, end);
  return vec3(x, Math.max(y, heightAt(level.heightfield, x, z)), z);
}
