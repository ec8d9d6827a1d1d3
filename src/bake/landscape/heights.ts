import { encodeHeightfield, type Heightfield } from '../../content/heightfield.ts';
import type { Terrain } from '../../content/landscape.ts';
import { forAllSamples } from './areas.ts';
import { sinkCoast } from './coast.ts';
import { gradePaths } from './grading.ts';
import { type Earthworks, shapeLand } from './landforms.ts';
import { createNoise } from './noise.ts';

const CELL_METRES = 1;
/** How far the file's heights may be from the true ones. */
const SLACK = { gentleMetres: 0.02, steepRise: 1, steepMetres: 0.08, hiddenDepthMetres: 2, hiddenMetres: 0.08 };
const ROLL_WAVELENGTH_METRES = 120;

/** The terrain of a landscape: rolling ground, its landforms, and sea all round. */
export function bakeHeights(landscape: Terrain): Heightfield {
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

/** The file of a landscape's heights. Level ground is exact, and the rest is as near as can be seen. */
export function bakeHeightsFile(landscape: Terrain): Uint8Array {
  const field = bakeHeights(landscape);
  const { heights, cells } = field;
  return encodeHeightfield(field, (index) => {
    const height = heights[index];
    if (height < landscape.waterLevelMetres - SLACK.hiddenDepthMetres) return SLACK.hiddenMetres;
    const rise =
      Math.abs((heights[index + 1] ?? height) - height) + Math.abs((heights[index + cells + 1] ?? height) - height);
    return rise === 0 ? 0 : rise < SLACK.steepRise ? SLACK.gentleMetres : SLACK.steepMetres;
  });
}

function rollGround({ field, noise }: Earthworks, { ground }: Terrain): void {
  forAllSamples(field, (index, x, z) => {
    const roll = noise(x / ROLL_WAVELENGTH_METRES, z / ROLL_WAVELENGTH_METRES);
    field.heights[index] = ground.heightMetres + ground.rollMetres * roll;
  });
}
