import { type Camera, Ray, Vector3 } from 'three';
import { heightAt } from '../../content/heightfield.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';

const REACH_METRES = 4000;

/** The ray from a camera through a point of its picture, given from -1 to 1 with y up. */
export function rayThrough(camera: Camera, x: number, y: number): Ray {
  const direction = new Vector3(x, y, 0.5).unproject(camera).sub(camera.position).normalize();
  return new Ray(camera.position.clone(), direction);
}

/** Where a ray first meets the terrain or a solid. */
export function groundAlong({ terrain, level }: GameView, ray: Ray): Vec3 | null {
  const end = ray.at(REACH_METRES, new Vector3());
  const share = terrain.sweep(ray.origin, end, 0);
  if (share >= 1) return null;
  const { x, y, z } = ray.at(share * REACH_METRES, end);
  return vec3(x, Math.max(y, heightAt(level.heightfield, x, z)), z);
}
