import { addScaled, alongYaw, flatDistance, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import type { Character } from '../../sim/state.ts';

/** A line of sight is felt with a ball this wide, at these heights: a counter hides people as a post does. */
const SIGHT = { radiusMetres: 0.25, liftsMetres: [0.7, 1.4], cameraLiftMetres: 1.4 };
/** A passer-by blocks it if they are this near to any of these shares of the way from the camera. */
const PASSER_BY = { metres: 0.7, shares: [0.1, 0.25, 0.4, 0.55, 0.7, 0.85] };

/** Of some yaws for a camera that stands `metres` from one or two people, the first with the clearest view of them. */
export function clearestYaw(game: GameView, shown: Character[], yaws: readonly number[], metres: number): number {
  const { characters, village } = game.state;
  const others = [...characters, ...village.people].filter((each) => !shown.includes(each));
  const middle = lerpVec(vec3(), shown[0].position, shown[shown.length - 1].position, 0.5);
  const feet = [...shown.map(({ position }) => position), ...(shown.length > 1 ? [middle] : [])];
  const points = feet.flatMap(({ x, y, z }) => SIGHT.liftsMetres.map((lift) => vec3(x, y + lift, z)));
  const scores = yaws.map((yaw) => {
    const camera = addScaled(
      vec3(middle.x, middle.y + SIGHT.cameraLiftMetres, middle.z),
      alongYaw(vec3(), yaw),
      -metres,
    );
    return points.reduce((sum, point) => sum + freeShare(game, others, camera, point), 0);
  });
  return yaws[scores.indexOf(Math.max(...scores))];
}

function freeShare({ terrain }: GameView, others: Character[], camera: Vec3, point: Vec3): number {
  const blocked = PASSER_BY.shares.find((share) => {
    const place = lerpVec(vec3(), camera, point, share);
    return others.some(({ position }) => flatDistance(position, place) < PASSER_BY.metres);
  });
  return Math.min(blocked ?? 1, terrain.sweep(camera, point, SIGHT.radiusMetres));
}
