import type { Heightfield } from '../../../src/content/heightfield.ts';
import type { Landscape } from '../../../src/content/landscape.ts';
import { forAllSamples } from './areas.ts';
import { sinkCoast } from './coast.ts';
import { gradePaths } from './grading.ts';
import { type Earthworks, shapeLand } from './landforms.ts';
import { createNoise } from './noise.ts';

const CELL_METRES = 1;
const ROLL_WAVELENGTH_METRES = 120;

/** The terrain of a landscape: rolling ground, its landforms, and sea all round. */
export function bakeHeights(landscape: Landscape): Heightfield {
  const cells = landscape.sizeMetres / CELL_METRES;
  const field = { cells, cellMetres: CELL_METRES, heights: new Float32Array((cells + 1) ** 2) };
  const site = {
    field,
    waterLevel: landscape.waterLevelMetres,
    noise: createNoise(landscape.seed, 'land', 3),
    plainNoise: createNoise(landscape.seed, 'ridges'),
  };
  rollGround(site, landscape);
  for (const form of landscape.landforms) if (form.kind !== 'plateau') shapeLand(site, form);
  gradePaths(field, landscape.paths);
  sinkCoast(site, landscape);
  for (const form of landscape.landforms) if (form.kind === 'plateau') shapeLand(site, form);
  return field;
}

function rollGround({ field, noise }: Earthworks, { ground }: Landscape): void {
  forAllSamples(field, (index, x, z) => {
    const roll = noise(x / ROLL_WAVELENGTH_METRES, z / ROLL_WAVELENGTH_METRES);
    field.heights[index] = ground.heightMetres + ground.rollMetres * roll;
  });
}
