import { BIOMES, type Landscape, type Region } from '../../content/landscape.ts';
import { distanceOutsideRegion, regionAt } from '../../content/regions.ts';
import { lerp, smoothstep } from '../../core/maths.ts';
import { nextRandom, type Random } from '../../core/random.ts';
import { distanceOutside, type Spot } from './areas.ts';
import { createNoise } from './noise.ts';
import { tryPlanting } from './plants.ts';
import { boulderRadius, tryBoulder } from './scatter.ts';
import type { Site } from './site.ts';

const BIOME_CELL_METRES = 8;
/** One biome fades into the next over this far each side of a border, which wanders. */
const BORDER = { blendMetres: 20, wanderMetres: 12, wavelengthMetres: 70 };
const SHARE_STEP = 15;
const DRIFT_METRES = 55;
const HECTARE_SIDE_METRES = 100;

type Rule = Region['growth' | 'boulders'][number];

/** The scenery's `biomes`. */
export function paintBiomes({ regions, sizeMetres, seed }: Landscape): Uint8Array {
  const side = sizeMetres / BIOME_CELL_METRES;
  const noise = createNoise(seed, 'borders', 2);
  const painted = BIOMES.slice(1);
  const bytes = new Uint8Array(side * side * painted.length);
  for (let cell = 0; cell < side * side; cell++) {
    const [x, z] = [cell % side, Math.floor(cell / side)].map((at) => (at + 0.5) * BIOME_CELL_METRES - sizeMetres / 2);
    const wander = BORDER.wanderMetres * noise(x / BORDER.wavelengthMetres, z / BORDER.wavelengthMetres);
    const holds = regions.map((region, order) =>
      order === 0 ? 1 : smoothstep(1, -1, (distanceOutsideRegion(region, x, z) + wander) / BORDER.blendMetres),
    );
    for (const [channel, biome] of painted.entries()) {
      const share = regions.reduce((under, region, order) => lerp(under, +(region.biome === biome), holds[order]), 0);
      bytes[cell * painted.length + channel] = Math.round((share * 255) / SHARE_STEP) * SHARE_STEP;
    }
  }
  return bytes;
}

/** Strews each region's boulders and plants over it. */
export function strewRegions(site: Site): void {
  for (const region of site.landscape.regions) {
    for (const rule of region.boulders) {
      strew(site, region, rule, (at, random) => tryBoulder(site, at, boulderRadius(rule.sizeMetres, random), random));
    }
    for (const rule of region.growth) {
      strew(site, region, rule, (at, random) => tryPlanting(site, rule.plants, at, random));
    }
  }
}

/** Tries one spot in each square of a grid. Each has its own random stream, so a change in one place moves nothing else. */
function strew(site: Site, region: Region, rule: Rule, tryPlacing: (at: Spot, random: Random) => void): void {
  const { landscape } = site;
  const name = `${region.id} ${'plants' in rule ? rule.plants[0] : rule.sizeMetres}`;
  const drifts = createNoise(landscape.seed, name);
  const spacing = HECTARE_SIDE_METRES / Math.sqrt(rule.perHectare);
  // The noise is spread nearly evenly between these.
  const threshold = rule.cover === 1 ? -Infinity : lerp(0.75, -0.75, rule.cover);
  const half = landscape.sizeMetres / 2;
  const [salt, random] = [site.random(name, [0, 0]).state, { state: 0 }];
  for (let row = 0; row * spacing < landscape.sizeMetres; row++) {
    for (let column = 0; column * spacing < landscape.sizeMetres; column++) {
      random.state = salt ^ Math.imul(row, 0x27d4eb2f) ^ Math.imul(column, 0x165667b1);
      const x = (column + nextRandom(random)) * spacing - half;
      const z = (row + nextRandom(random)) * spacing - half;
      // Most of the grid is outside a region, and asking it alone is quicker than asking them all.
      if (region !== landscape.regions[0] && distanceOutsideRegion(region, x, z) > 0) continue;
      if (regionAt(landscape, x, z) !== region || drifts(x / DRIFT_METRES, z / DRIFT_METRES) < threshold) continue;
      if (landscape.glades.some((glade) => distanceOutside(glade, x, z) < 0)) continue;
      const at: Spot = [Math.round(x * 4) / 4, Math.round(z * 4) / 4];
      if (site.heightAt(at) < rule.belowMetres) tryPlacing(at, random);
    }
  }
}
