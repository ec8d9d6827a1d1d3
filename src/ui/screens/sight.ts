import { addScaled, alongYaw, flatDistance, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Character } from '../../sim/state.ts';

/** A line of sight is felt with a ball this wide, and a passer-by blocks it within this of where they stand. */
const SIGHT = { radiusMetres: 0.25, personMetres: 0.75 };
const SAMPLES = 12;

/** Where a camera stands that faces `yaw` and has `subject` so far ahead. */
export function cameraFor(subject: Vec3, yaw: number, metres: number): Vec3 {
  return addScaled({ ...subject }, alongYaw(vec3(), yaw), -metres);
}

/** How much of the way from the worst-hidden of some people to a camera is free of solids, and of everyone else. */
export function clearShare({ terrain, state }: GameView, shown: Character[], camera: Vec3, liftMetres: number): number {
  const others = [...state.characters, ...state.village.people].filter((each) => !shown.includes(each));
  const eye = vec3(camera.x, camera.y + liftMetres, camera.z);
  const shares = shown.map(({ position: { x, y, z } }) => {
    const from = vec3(x, y + liftMetres, z);
    const free = terrain.sweep(from, eye, SIGHT.radiusMetres);
    for (let sample = 2; sample / SAMPLES < free; sample++) {
      const point = lerpVec(vec3(), from, eye, sample / SAMPLES);
      if (others.some(({ position }) => flatDistance(position, point) < SIGHT.personMetres)) return sample / SAMPLES;
    }
    return free;
  });
  return Math.min(...shares);
}
