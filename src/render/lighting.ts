import {
  DepthTexture,
  type IUniform,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  UnsignedShortType,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { isInBlock, LIGHT_BLOCK_CHUNK, membershipOf } from './light-block.ts';
import { createNoiseTile } from './noise-tile.ts';
import lightingChunk from './shaders/lighting.glsl?raw';
import { plainPalette } from './sky/palette.ts';

/** The uniforms that every lit material shares; `shaders/lighting.glsl` reads them. Change vectors in place. */
export interface Lighting {
  /** Where light comes from: the sun by day and the moon by night, never very low. */
  uSunDirection: IUniform<Vector3>;
  /** Where each is seen in the sky. */
  uSun: IUniform<Vector3>;
  uMoon: IUniform<Vector3>;
  /** The colours of the hour, as `sky/palette.ts` packs them. */
  uPalette: IUniform<Float32Array>;
  /** Cloud, rain and wetness. */
  uWeather: IUniform<Vector3>;
  /** The wind's x and z, where 1 is a breeze, and then the sum of each over time. */
  uWind: IUniform<Vector4>;
  /** How far the hero is into forest, desert and highland, and the snow line in metres. */
  uAir: IUniform<Vector4>;
  /** The brightness of a flash, and a random number for its bolt. */
  uLightning: IUniform<Vector2>;
  /** 1 under the less-motion setting: nothing may flicker. */
  uCalm: IUniform<number>;
  uSeconds: IUniform<number>;
  /** 0 is open; 1 is the closed curtain of a skill; 2 is the black one of a burst. */
  uCurtain: IUniform<number>;
  /** 0 by day and 1 at night: lamps and windows glow by it. */
  uNight: IUniform<number>;
  /** The middle of the hero. */
  uFocus: IUniform<Vector3>;
  uNoiseTile: IUniform<Texture>;
  /** The light of the level's lamps, from `world/lamp-map.ts`. It covers the same square as `uLandShadow`. */
  uLampMap: IUniform<Texture | null>;
  /** Characters near the hero, drawn each frame. */
  uMovingShadow: IUniform<Texture>;
  uMovingShadowMatrix: IUniform<Matrix4>;
  /** Scenery near the hero, at two moments. */
  uNearShadow0: IUniform<Texture>;
  uNearShadow1: IUniform<Texture>;
  uNearShadowMatrices: IUniform<Float32Array>;
  /** All of the level's scenery, at two moments. */
  uFarShadow0: IUniform<Texture>;
  uFarShadow1: IUniform<Texture>;
  uFarShadowMatrices: IUniform<Float32Array>;
  /** The height of the land's own shadow, at the near maps' two moments. */
  uLandShadow: IUniform<Texture | null>;
  /** The second map's share of the near pair and of the far pair, and 1 over the level's side. */
  uShadowFade: IUniform<Vector3>;
  /** The width of a pixel in each of those three maps, in metres. */
  uShadowPixelMetres: IUniform<Vector3>;
}

/** A texture that a `sampler2DShadow` can read. */
export function createShadowTexture(pixels: number): DepthTexture {
  const texture = new DepthTexture(pixels, pixels, UnsignedShortType);
  texture.compareFunction = LessEqualCompare;
  texture.minFilter = texture.magFilter = LinearFilter;
  return texture;
}

/** WebGL refuses to draw while a shadow sampler has no depth texture, even one that is never read. */
export const NO_SHADOW = createShadowTexture(1);
NO_SHADOW.needsUpdate = true;

/** Maps the whole world to a point off the map, where nothing is shaded. */
const offMap = (): Matrix4 => new Matrix4().makeScale(0, 0, 0);

const LIGHT_CHUNK = `${LIGHT_BLOCK_CHUNK}\n${lightingChunk}`;

export function createLighting(): Lighting {
  return {
    uSunDirection: { value: new Vector3(0.6, 0.6, 0.56).normalize() },
    uSun: { value: new Vector3() },
    uMoon: { value: new Vector3() },
    uPalette: { value: plainPalette() },
    uWeather: { value: new Vector3() },
    uWind: { value: new Vector4() },
    uAir: { value: new Vector4() },
    uLightning: { value: new Vector2() },
    uCalm: { value: 0 },
    uSeconds: { value: 0 },
    uCurtain: { value: 0 },
    uNight: { value: 0 },
    uFocus: { value: new Vector3() },
    uNoiseTile: { value: createNoiseTile() },
    uLampMap: { value: null },
    uMovingShadow: { value: NO_SHADOW },
    uMovingShadowMatrix: { value: offMap() },
    uNearShadow0: { value: NO_SHADOW },
    uNearShadow1: { value: NO_SHADOW },
    uNearShadowMatrices: { value: new Float32Array(32) },
    uFarShadow0: { value: NO_SHADOW },
    uFarShadow1: { value: NO_SHADOW },
    uFarShadowMatrices: { value: new Float32Array(32) },
    uLandShadow: { value: null },
    uShadowFade: { value: new Vector3() },
    uShadowPixelMetres: { value: new Vector3() },
  };
}

/** What is not in the block: textures, and a matrix that three only settles in the middle of a pass. */
function looseUniformsOf(lighting: Lighting): Record<string, IUniform> {
  return Object.fromEntries(Object.entries(lighting).filter(([name]) => !isInBlock(name)));
}

type LitMaterialOptions = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/**
 * A material whose two stages can call the shared light. A fragment shader writes linear colour and ends with
 * `#include <colorspace_fragment>`, so it is right both on the canvas and in the post pass's target.
 */
export function createLitMaterial(lighting: Lighting, options: LitMaterialOptions): ShaderMaterial {
  return new ShaderMaterial({
    ...options,
    uniforms: { ...looseUniformsOf(lighting), ...options.uniforms },
    ...membershipOf(lighting),
    vertexShader: `${LIGHT_CHUNK}\n${options.vertexShader}`,
    fragmentShader: `${LIGHT_CHUNK}\n${options.fragmentShader}`,
  });
}
