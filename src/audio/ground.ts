import type { EffectName } from '../../assets/sounds/index.ts';
import { isInAny } from '../content/area.ts';
import { SNOW_LINE_METRES } from '../content/biomes.ts';
import type { LoadedLevel } from '../content/content.ts';
import { type Extent, extentOf } from '../content/floor-plan.ts';
import { heightAt } from '../content/heightfield.ts';
import type { Area, Biome } from '../content/landscape.ts';
import { biomeAt } from '../content/regions.ts';
import { SOILS } from '../content/soil.ts';
import { clamp, length2 } from '../core/maths.ts';
import type { Vec3 } from '../core/vector.ts';

const TURF: Record<Biome, EffectName> = {
  meadow: 'stepGrass',
  lakeland: 'stepGrass',
  forest: 'stepLeaves',
  desert: 'stepSand',
  highland: 'stepGrass',
};
/** Feet this far above the terrain are on something built, or on a rock. */
const RAISED_METRES = 0.2;
/** Ground this near the water's level is beach. */
const BEACH_METRES = 0.9;
/** Steeper ground, in metres of rise a metre, is bare rock. */
const ROCK_SLOPE = 0.8;
const PIER_METRES = 2.5;

/** What a level's ground sounds like underfoot. */
export class Ground {
  private readonly timber: Area[] = [];
  private readonly paved: Area[] = [];
  private readonly lawns: Extent[] = [];

  constructor(
    private readonly level: LoadedLevel,
    private readonly soils: Uint8Array | null,
  ) {
    for (const feature of level.landscape.interior?.features ?? [])
      if (feature.kind === 'lawn') this.lawns.push(extentOf(feature));
    for (const built of level.landscape.structures) {
      if (built.kind === 'square' || built.kind === 'paving') this.paved.push(built);
      else if (built.kind === 'pier') this.timber.push({ ...built, radiusMetres: PIER_METRES });
      else if (built.kind === 'bridge' && built.style === 'timber')
        this.timber.push({ ...built, radiusMetres: built.widthMetres });
    }
  }

  /** `waterMetres` is the height of the water there, if it is not the sea's. */
  stepAt(feet: Vec3, waterMetres = this.level.landscape.waterLevelMetres): EffectName {
    const { landscape, heightfield } = this.level;
    const { x, z } = feet;
    const overWater = feet.y - waterMetres;
    const height = heightAt(heightfield, x, z);
    if (overWater < 0) return 'stepWater';
    if (landscape.interior) return this.isOnLawn(feet) ? 'stepGrass' : 'stepStone';
    if (feet.y - height > RAISED_METRES) {
      const isAfloat = height < landscape.waterLevelMetres && overWater < BEACH_METRES;
      return isAfloat || isInAny(this.timber, x, z) ? 'stepWood' : 'stepStone';
    }
    if (isInAny(this.paved, x, z)) return 'stepStone';
    const biome = biomeAt(landscape, x, z);
    if (biome === 'highland' && overWater > SNOW_LINE_METRES) return 'stepSnow';
    if (length2(heightAt(heightfield, x + 1, z) - height, heightAt(heightfield, x, z + 1) - height) > ROCK_SLOPE)
      return 'stepStone';
    const soil = this.soilAt(feet);
    if (soil === SOILS.earth) return 'stepEarth';
    return soil === SOILS.sand || overWater < BEACH_METRES ? 'stepSand' : TURF[biome];
  }

  private isOnLawn({ x, z }: Vec3): boolean {
    const { lawns } = this;
    for (let i = 0; i < lawns.length; i++)
      if (x > lawns[i].west && x < lawns[i].east && z > lawns[i].north && z < lawns[i].south) return true;
    return false;
  }

  private soilAt({ x, z }: Vec3): number {
    const { cells, cellMetres } = this.level.heightfield;
    const column = clamp(Math.round(x / cellMetres + cells / 2), 0, cells);
    const row = clamp(Math.round(z / cellMetres + cells / 2), 0, cells);
    return this.soils?.[row * (cells + 1) + column] ?? SOILS.turf;
  }
}
