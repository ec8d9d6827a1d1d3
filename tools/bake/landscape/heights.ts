import type { Heightfield } from '../../../src/content/heightfield.ts';
import type { Landscape } from '../../../src/content/landscape.ts';
import { clamp, length2, lerp, smoothstep } from '../../../src/core/maths.ts';
import { gradePaths } from './grading.ts';
import { type Earthworks, shapeLand } from './landforms.ts';
import { createNoise } from './noise.ts';

const CELL_METRES = 1;
const SEA_DEPTH_METRES = 6;
const ROLL_WAVELENGTH_METRES = 120;
/** The share of the coast's width that lies under water. */
const SHELF_SHARE = 0.3;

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

function forAllSamples({ cells, cellMetres }: Heightfield, visit: (index: number, x: number, z: number) => void): void {
  for (let iz = 0, index = 0; iz <= cells; iz++) {
    for (let ix = 0; ix <= cells; ix++) visit(index++, (ix - cells / 2) * cellMetres, (iz - cells / 2) * cellMetres);
  }
}

function rollGround({ field, noise }: Earthworks, { ground }: Landscape): void {
  forAllSamples(field, (index, x, z) => {
    const roll = noise(x / ROLL_WAVELENGTH_METRES, z / ROLL_WAVELENGTH_METRES);
    field.heights[index] = ground.heightMetres + ground.rollMetres * roll;
  });
}

/** The island is a square with rounded corners and a wandering shore. */
function sinkCoast({ field, noise, waterLevel }: Earthworks, { sizeMetres, ground }: Landscape): void {
  forAllSamples(field, (index, x, z) => {
    const fromEdge = (sizeMetres / 2 - Math.sqrt(length2(x * x, z * z))) / ground.coastMetres;
    if (fromEdge > 1.5) return;
    const inland = fromEdge * (1 + 0.22 * noise(x / 90, z / 90 + 31));
    const shelf =
      waterLevel - SEA_DEPTH_METRES * (1 - clamp(inland / SHELF_SHARE, 0, 1.25)) * Math.max(0.3, 1 - inland * 2.5);
    const sunk = lerp(shelf, field.heights[index], smoothstep(SHELF_SHARE, 1, inland));
    field.heights[index] = Math.min(field.heights[index], sunk);
  });
}
