import { type Heightfield, heightAt } from '../../../src/content/heightfield.ts';
import type { Area, Landform, Landscape } from '../../../src/content/landscape.ts';
import { clamp, lerp, smoothstep } from '../../../src/core/maths.ts';
import { forSamplesNear, fractionAlong } from './areas.ts';
import { pathPieces } from './ground.ts';
import { createNoise, type Noise } from './noise.ts';

const CELL_METRES = 1;
const SEA_DEPTH_METRES = 6;
const ROLL_WAVELENGTH_METRES = 120;
/** The share of the coast's width that lies under water. */
const SHELF_SHARE = 0.3;
/** A path's height is the mean over this many of its pieces each way, and its banks are this wide. */
const GRADING = { pieces: 4, bankMetres: 6 };
/** A plateau's ground rises within this far inside its edge, hidden by the crags that stand there. */
export const CLIFF_DEPTH_METRES = 3;

type Form<Kind> = Extract<Landform, { kind: Kind }>;

interface Site {
  field: Heightfield;
  waterLevel: number;
  noise: Noise;
}

/** The terrain of a landscape: rolling ground, its landforms, and sea all round. */
export function bakeHeights(landscape: Landscape): Heightfield {
  const cells = landscape.sizeMetres / CELL_METRES;
  const field = { cells, cellMetres: CELL_METRES, heights: new Float32Array((cells + 1) ** 2) };
  const site = { field, waterLevel: landscape.waterLevelMetres, noise: createNoise(landscape.seed, 'land', 3) };
  rollGround(site, landscape);
  for (const form of landscape.landforms) {
    if (form.kind === 'hill') raiseHill(site, form);
    else if (form.kind === 'terrace') levelTerrace(site, form);
    else if (form.kind === 'lake') sinkLake(site, form);
  }
  for (const path of landscape.paths) gradePath(field, pathPieces(path));
  sinkCoast(site, landscape);
  for (const form of landscape.landforms) if (form.kind === 'plateau') raisePlateau(site, form);
  return field;
}

function forAllSamples(field: Heightfield, visit: (index: number, x: number, z: number) => void): void {
  const everywhere = { at: [0, 0] as [number, number], radiusMetres: field.cells * field.cellMetres };
  forSamplesNear(field, everywhere, 0, (index, _outside, x, z) => visit(index, x, z));
}

function rollGround({ field, noise }: Site, { ground }: Landscape): void {
  forAllSamples(field, (index, x, z) => {
    const roll = noise(x / ROLL_WAVELENGTH_METRES, z / ROLL_WAVELENGTH_METRES);
    field.heights[index] = ground.heightMetres + ground.rollMetres * roll;
  });
}

function raiseHill({ field }: Site, hill: Form<'hill'>): void {
  forSamplesNear(field, hill, 0, (index, outside) => {
    field.heights[index] += hill.heightMetres * smoothstep(0, -hill.radiusMetres, outside);
  });
}

function levelTerrace({ field }: Site, terrace: Form<'terrace'>): void {
  const { heightMetres, toHeightMetres = heightMetres, blendMetres } = terrace;
  forSamplesNear(field, terrace, blendMetres, (index, outside, x, z) => {
    const level = lerp(heightMetres, toHeightMetres, fractionAlong(terrace, x, z));
    field.heights[index] = lerp(level, field.heights[index], smoothstep(0, blendMetres, outside));
  });
}

function raisePlateau({ field, noise }: Site, plateau: Form<'plateau'>): void {
  forSamplesNear(field, plateau, 0, (index, outside, x, z) => {
    const inland = smoothstep(-CLIFF_DEPTH_METRES, -30, outside);
    const top = plateau.heightMetres + inland * (2 + noise(x / 50, z / 50));
    const raised = lerp(field.heights[index], top, smoothstep(0, -CLIFF_DEPTH_METRES, outside));
    field.heights[index] = Math.max(field.heights[index], raised);
  });
}

function sinkLake({ field, noise, waterLevel }: Site, lake: Form<'lake'>): void {
  const wobbleMetres = Math.min(lake.radiusMetres * 0.14, 6);
  forSamplesNear(field, lake, lake.bankMetres + 2 * wobbleMetres, (index, outside, x, z) => {
    const shore = outside + wobbleMetres * noise(x / 55 + 9, z / 55);
    const bed = -lake.depthMetres * smoothstep(0, -Math.min(lake.radiusMetres, 16), shore);
    const beach = clamp(shore, -3, lake.bankMetres) * 0.12;
    const sunk = lerp(waterLevel + bed + beach, field.heights[index], smoothstep(0, lake.bankMetres, shore));
    field.heights[index] = Math.min(field.heights[index], sunk);
  });
}

/** Levels a path from side to side and eases its rises, cutting into a hillside as a worn track does. */
function gradePath(field: Heightfield, pieces: Area[]): void {
  const heights = pieces.map(({ at }) => heightAt(field, ...at));
  const near = new Map<number, { outside: number; sum: number; weight: number }>();
  for (const [index, { at, radiusMetres }] of pieces.entries()) {
    const reach = Math.min(GRADING.pieces, index, pieces.length - 1 - index);
    const stretch = heights.slice(index - reach, index + reach + 1);
    const level = stretch.reduce((sum, height) => sum + height) / stretch.length;
    forSamplesNear(field, { at, radiusMetres }, GRADING.bankMetres, (sample, outside) => {
      const seen = near.get(sample) ?? { outside, sum: 0, weight: 0 };
      const weight = (GRADING.bankMetres - outside + 0.01) ** 3;
      near.set(sample, {
        outside: Math.min(seen.outside, outside),
        sum: seen.sum + level * weight,
        weight: seen.weight + weight,
      });
    });
  }
  for (const [sample, { outside, sum, weight }] of near) {
    field.heights[sample] = lerp(sum / weight, field.heights[sample], smoothstep(0, GRADING.bankMetres, outside));
  }
}

/** The island is a square with rounded corners and a wandering shore. */
function sinkCoast({ field, noise, waterLevel }: Site, { sizeMetres, ground }: Landscape): void {
  forAllSamples(field, (index, x, z) => {
    const fromEdge = (sizeMetres / 2 - Math.sqrt(Math.sqrt(x ** 4 + z ** 4))) / ground.coastMetres;
    if (fromEdge > 1.5) return;
    const inland = fromEdge * (1 + 0.22 * noise(x / 90, z / 90 + 31));
    const shelf =
      waterLevel - SEA_DEPTH_METRES * (1 - clamp(inland / SHELF_SHARE, 0, 1.25)) * Math.max(0.3, 1 - inland * 2.5);
    const sunk = lerp(shelf, field.heights[index], smoothstep(SHELF_SHARE, 1, inland));
    field.heights[index] = Math.min(field.heights[index], sunk);
  });
}
