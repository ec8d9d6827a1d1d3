import {
  Color,
  DataTexture,
  FloatType,
  type IUniform,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RGFormat,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  Vector2,
} from 'three';
import { PALETTES, SNOW_LINE_METRES, SWATCHES } from '../../content/biomes.ts';
import type { Heightfield } from '../../content/heightfield.ts';
import { BIOMES } from '../../content/landscape.ts';
import type { Scenery } from '../../content/scenery.ts';
import { createLitMaterial, type Lighting } from '../lighting.ts';
import type { ViewContext } from '../view.ts';
import { FIRE_MAP_CELLS, FireMap } from './fire-map.ts';
import { shadeFeet } from './foot-shade.ts';
import landChunk from './shaders/land.glsl?raw';

export type LandMaterialOptions = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/** Swatch by swatch, each biome's linear colour. */
const PALETTE_FLOATS = new Float32Array(
  SWATCHES.flatMap((swatch) => BIOMES.flatMap((biome) => new Color(PALETTES[biome][swatch]).toArray())),
);
const BIOME_DEFINES = {
  ...Object.fromEntries(SWATCHES.map((swatch, index) => [`SWATCH_${swatch.toUpperCase()}`, index * BIOMES.length])),
  FIRE_MAP_CELLS,
  BIOME_COLOURS: SWATCHES.length * BIOMES.length,
  SNOW_LINE_METRES: SNOW_LINE_METRES.toFixed(1),
};

interface Disposable {
  dispose(): void;
}

/** A lit material whose two stages can also call `land.glsl`. */
export function createLandMaterial(lighting: Lighting, options: LandMaterialOptions): ShaderMaterial {
  return createLitMaterial(lighting, {
    ...options,
    defines: { ...BIOME_DEFINES, ...options.defines },
    vertexShader: `${landChunk}\n${options.vertexShader}`,
    fragmentShader: `${landChunk}\n${options.fragmentShader}`,
  });
}

/** What the parts of the world share: the level's maps on the GPU, and a list of all there is to free. */
export class Land {
  readonly field: Heightfield;
  readonly waterLevel: number;
  readonly fire: FireMap;
  private readonly slopes: Uint8Array;
  private readonly owned: Disposable[] = [];
  private readonly uniforms: Record<string, IUniform>;

  constructor(
    readonly context: ViewContext,
    readonly scenery: Scenery,
  ) {
    this.field = context.game.level.heightfield;
    this.waterLevel = context.game.level.landscape.waterLevelMetres;
    const { cells, cellMetres, heights } = this.field;
    const side = cells + 1;
    const heightMap = this.own(new DataTexture(heights, side, side, RedFormat, FloatType));
    heightMap.needsUpdate = true;
    this.slopes = new Uint8Array(side * side * 2);
    this.fire = new FireMap(context.game);
    const tinderMap = this.own(new DataTexture(context.game.level.tinder, side, side, RedFormat));
    tinderMap.magFilter = tinderMap.minFilter = LinearFilter;
    tinderMap.needsUpdate = true;
    const biomeSide = Math.sqrt(scenery.biomes.length / 4);
    this.uniforms = {
      uHeightMap: { value: heightMap },
      uSlopeMap: { value: this.smooth(new DataTexture(this.slopes, side, side, RGFormat)) },
      uGroundMap: { value: this.smooth(new DataTexture(scenery.ground, side, side)) },
      uBiomeMap: { value: this.smooth(new DataTexture(scenery.biomes, biomeSide, biomeSide)) },
      uTinderMap: { value: tinderMap },
      uFireMap: { value: this.own(this.fire.texture) },
      uPalettes: { value: PALETTE_FLOATS },
      uGrid: { value: new Vector2(cells, cellMetres) },
      uWaterLevel: { value: this.waterLevel },
    };
  }

  /** Must be called before the first draw. */
  paintMaps(): void {
    shadeFeet(this.scenery, this.field);
    paintSlopes(this.field, this.slopes);
  }

  /** Frees a thing along with the land. */
  own<Thing extends Disposable>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }

  /** Owns a texture and filters it. */
  smooth(texture: DataTexture): DataTexture {
    texture.magFilter = LinearFilter;
    texture.minFilter = LinearMipmapLinearFilter;
    texture.generateMipmaps = true;
    texture.anisotropy = 4;
    texture.needsUpdate = true;
    return this.own(texture);
  }

  /** Owns a land material, and gives it the level's maps. */
  material(options: LandMaterialOptions): ShaderMaterial {
    return this.own(
      createLandMaterial(this.context.lighting, { ...options, uniforms: { ...this.uniforms, ...options.uniforms } }),
    );
  }

  dispose(): void {
    for (const thing of this.owned.splice(0)) thing.dispose();
  }
}

/** The x and z of the normal at each sample, so that light does not depend on the terrain's level of detail. */
function paintSlopes({ cells, cellMetres, heights }: Heightfield, slopes: Uint8Array): void {
  const side = cells + 1;
  slopes.fill(128);
  for (let iz = 1; iz < cells; iz++) {
    for (let index = iz * side + 1; index < iz * side + cells; index++) {
      const x = heights[index - 1] - heights[index + 1];
      const z = heights[index - side] - heights[index + side];
      const scale = 127 / Math.sqrt(x * x + z * z + 4 * cellMetres * cellMetres);
      slopes[index * 2] = 128.5 + x * scale;
      slopes[index * 2 + 1] = 128.5 + z * scale;
    }
  }
}
