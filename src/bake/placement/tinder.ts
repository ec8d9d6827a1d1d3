import { gradientAt, type Heightfield } from '../../content/heightfield.ts';
import type { Level } from '../../content/level.ts';
import { GROUND, groundChannels, PLAIN_COVER } from '../../content/scenery.ts';
import { DRY, encodeTinder } from '../../content/tinder.ts';
import { forSamplesNear } from '../landscape/areas.ts';
import { createNoise } from '../landscape/noise.ts';

/** In the ground map's path and sand channels: half a metre outside the edge, so that a narrow road stops a fire. */
const VERGE_BYTE = 143;
const BEACH_METRES = 0.9;
const STEEPEST_GRADIENT = 1.1;
/** A wide field's edge wanders by this share of its radius, up to some metres, in bays about this wide. */
const WANDER = { share: 0.2, metres: 2.5, widthMetres: 9 };

/** The file of a level's dry grass: its areas, less roads, sand, embers, beaches and rock. */
export function bakeTinder({ dryGrass, landscape }: Level, field: Heightfield, sceneryFile: Uint8Array): Uint8Array {
  const tinder = new Uint8Array(field.heights.length);
  const ground = groundChannels(sceneryFile);
  const noise = createNoise(landscape.seed, 'dry grass', 2);
  const isTurf = (index: number, x: number, z: number): boolean => {
    const channel = (name: keyof typeof GROUND): number => ground[GROUND[name]][index];
    return (
      Math.min(channel('path'), channel('sand')) >= VERGE_BYTE &&
      channel('cover') >= PLAIN_COVER &&
      field.heights[index] > landscape.waterLevelMetres + BEACH_METRES &&
      gradientAt(field, x, z) < STEEPEST_GRADIENT
    );
  };
  for (const area of dryGrass) {
    const wanderMetres = Math.min(area.radiusMetres * WANDER.share, WANDER.metres);
    forSamplesNear(field, area, wanderMetres, (index, outside, x, z) => {
      const edge = wanderMetres * noise(x / WANDER.widthMetres, z / WANDER.widthMetres);
      if (outside <= edge && isTurf(index, x, z)) tinder[index] = DRY;
    });
  }
  return encodeTinder(tinder);
}
