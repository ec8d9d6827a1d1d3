import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';

/** How far below the surface a swimmer's feet are. */
export const FLOAT_METRES = 1.1;

/** How far a character's feet are below the water's surface; negative above it. */
export function depthOf({ level }: Pick<Site, 'level'>, { position }: Character): number {
  return level.landscape.waterLevelMetres - position.y;
}
