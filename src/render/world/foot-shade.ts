import type { Heightfield } from '../../content/heightfield.ts';
import { GROUND, PLACEMENT, type Scenery } from '../../content/scenery.ts';
import { length2, lerp, smoothstep } from '../../core/maths.ts';

/** Anything smaller falls between the ground map's samples. */
const LEAST_RADIUS_METRES = 0.6;

/** Darkens the ground map under trees, bushes and boulders. Baked, this would be most of the scenery's download. */
export function shadeFeet({ ground, shapes }: Scenery, { cells, cellMetres }: Heightfield): void {
  for (const { footShade, placements } of shapes) {
    for (let at = 0; footShade && at < placements.length; at += PLACEMENT.floats) {
      const radius = (placements[at + PLACEMENT.size] * footShade.radius) / cellMetres;
      if (radius * cellMetres < LEAST_RADIUS_METRES) continue;
      const x = placements[at] / cellMetres + cells / 2;
      const z = placements[at + 2] / cellMetres + cells / 2;
      for (let iz = Math.max(Math.ceil(z - radius), 0); iz <= Math.min(z + radius, cells); iz++) {
        for (let ix = Math.max(Math.ceil(x - radius), 0); ix <= Math.min(x + radius, cells); ix++) {
          const offset = (iz * (cells + 1) + ix) * 4 + GROUND.openness;
          const openness = lerp(1 - footShade.strength, 1, smoothstep(0.2, 1, length2(ix - x, iz - z) / radius));
          ground[offset] = Math.min(ground[offset], openness * 255);
        }
      }
    }
  }
}
