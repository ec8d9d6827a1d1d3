import { waterLevelAt } from '../props/pools.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';

/** How far below the surface a swimmer's feet are. */
export const FLOAT_METRES = 1.1;

/** How far a character's feet are below the water's surface; negative above it. */
export function depthOf({ state }: Pick<Site, 'state'>, { position }: Character): number {
  return waterLevelAt(state, position.x, position.z) - position.y;
}
