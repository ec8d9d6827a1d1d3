import { useLayoutEffect } from 'preact/hooks';
import { lerpVec, vec3 } from '../../../core/vector.ts';
import { heroOf } from '../../../sim/state.ts';
import type { InterfaceHost } from '../../host.ts';
import { type Frames, useReading } from '../../hud/part.ts';

/** Half of what must fit across the screen, over the camera's distance: the board's length, or upright its width. */
const HALF_VIEW = { along: 0.74, across: 0.31 };
const DISTANCE_METRES = 20;
const FOV_DEGREES = { least: 38, most: 72 };

/** From in front of her, in the part of the screen that the cards leave free. */
const CLOSE_UP = {
  turn: Math.PI - 0.3,
  wide: { liftMetres: 0.9, pitchDegrees: 14, distanceMetres: 5.2, fovDegrees: 34, screen: [-0.74, -0.12] },
  upright: { liftMetres: 0.9, pitchDegrees: 14, distanceMetres: 6, fovDegrees: 44, screen: [0, 0.5] },
} as const;

/**
 * Has the camera show the whole board, running along the screen's longer side, or the hero while boons are on offer.
 * Returns whether the screen is upright.
 */
export function useBoardShot(host: InterfaceHost, frames: Frames, isOffering: boolean): boolean {
  const aspect = useReading(frames, () => innerWidth / innerHeight);
  const tiles = host.game.state.descent.board?.tiles;
  const isUpright = aspect < 1;
  useLayoutEffect(() => {
    if (!tiles) return undefined;
    if (isOffering) {
      const { position, yaw } = heroOf(host.game.state);
      host.film({ ...CLOSE_UP[isUpright ? 'upright' : 'wide'], subject: position, yaw: yaw + CLOSE_UP.turn });
      return () => host.film(null);
    }
    const fitting = (2 * Math.atan(HALF_VIEW[isUpright ? 'across' : 'along'] / aspect) * 180) / Math.PI;
    host.film({
      subject: lerpVec(vec3(), tiles[0].position, tiles[tiles.length - 1].position, isUpright ? 0.4 : 0.5),
      liftMetres: 0.6,
      yaw: isUpright ? 0 : Math.PI / 2,
      pitchDegrees: isUpright ? 50 : 48,
      distanceMetres: DISTANCE_METRES,
      fovDegrees: Math.min(Math.max(fitting, isUpright ? FOV_DEGREES.most - 6 : FOV_DEGREES.least), FOV_DEGREES.most),
      screen: [0, 0.1],
    });
    return () => host.film(null);
  }, [host, tiles, aspect, isUpright, isOffering]);
  return isUpright;
}
