import { useLayoutEffect } from 'preact/hooks';
import { lerpVec, vec3 } from '../../../core/vector.ts';
import type { InterfaceHost } from '../../host.ts';
import { type Frames, useReading } from '../../hud/part.ts';

/** Half of what must fit across the screen, over the camera's distance: the board's length, or upright its width. */
const HALF_VIEW = { along: 0.74, across: 0.31 };
const DISTANCE_METRES = 20;
const FOV_DEGREES = { least: 38, most: 72 };

/** Has the camera show the whole board, running along the screen's longer side. Returns whether that is upwards. */
export function useBoardShot(host: InterfaceHost, frames: Frames): boolean {
  const aspect = useReading(frames, () => innerWidth / innerHeight);
  const tiles = host.game.state.descent.board?.tiles;
  const isUpright = aspect < 1;
  useLayoutEffect(() => {
    if (!tiles) return undefined;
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
  }, [host, tiles, aspect, isUpright]);
  return isUpright;
}
