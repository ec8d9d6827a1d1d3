import {
  Color,
  DepthTexture,
  type IUniform,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector3,
} from 'three';
import { radians } from '../core/maths.ts';
import { createNoiseTile } from './noise-tile.ts';
import lightingChunk from './shaders/lighting.glsl?raw';

/** The uniforms that every lit material shares; `shaders/lighting.glsl` declares them. */
export interface Lighting {
  uSunDirection: IUniform<Vector3>;
  uSunColour: IUniform<Color>;
  uSeconds: IUniform<number>;
  uCurtain: IUniform<number>;
  /** 0 by day and 1 at night: lamps and windows glow by it. */
  uNight: IUniform<number>;
  /** The middle of the hero. */
  uFocus: IUniform<Vector3>;
  uNoiseTile: IUniform<Texture>;
  /** Characters near the hero, drawn each frame. */
  uMovingShadow: IUniform<Texture>;
  uMovingShadowMatrix: IUniform<Matrix4>;
  /** Scenery near the hero, drawn again when she has moved away. */
  uNearShadow: IUniform<Texture>;
  uNearShadowMatrix: IUniform<Matrix4>;
  /** All of the level's scenery, drawn once. */
  uFarShadow: IUniform<Texture>;
  uFarShadowMatrix: IUniform<Matrix4>;
  /** The width of a pixel in each of those three maps, in metres. */
  uShadowPixelMetres: IUniform<Vector3>;
}

/** A texture that a `sampler2DShadow` can read. */
export function createShadowTexture(pixels: number): DepthTexture {
  const texture = new DepthTexture(pixels, pixels);
  texture.compareFunction = LessEqualCompare;
  texture.minFilter = texture.magFilter = LinearFilter;
  return texture;
}

/** WebGL refuses to draw while a shadow sampler has no depth texture, even one that is never read. */
export const NO_SHADOW = createShadowTexture(1);
NO_SHADOW.needsUpdate = true;

/** Maps the whole world to a point off the map, where nothing is shaded. */
const offMap = (): Matrix4 => new Matrix4().makeScale(0, 0, 0);

const SUN_FROM_ZENITH = radians(54);

/** Puts the sun on a bearing, at its fixed height. */
export function aimSun(lighting: Lighting, yawDegrees: number): void {
  lighting.uSunDirection.value.setFromSphericalCoords(1, SUN_FROM_ZENITH, radians(yawDegrees));
}

export function createLighting(): Lighting {
  return {
    uSunDirection: { value: new Vector3(0.6, 0.6, 0.56).normalize() },
    uSunColour: { value: new Color(1.06, 1.01, 0.92) },
    uSeconds: { value: 0 },
    uCurtain: { value: 0 },
    uNight: { value: 0 },
    uFocus: { value: new Vector3() },
    uNoiseTile: { value: createNoiseTile() },
    uMovingShadow: { value: NO_SHADOW },
    uMovingShadowMatrix: { value: offMap() },
    uNearShadow: { value: NO_SHADOW },
    uNearShadowMatrix: { value: offMap() },
    uFarShadow: { value: NO_SHADOW },
    uFarShadowMatrix: { value: offMap() },
    uShadowPixelMetres: { value: new Vector3() },
  };
}

type LitMaterialOptions = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/**
 * A material whose two stages can call the shared light. A fragment shader writes linear colour and ends with
 * `#include <colorspace_fragment>`, so it is right both on the canvas and in the post pass's target.
 */
export function createLitMaterial(lighting: Lighting, options: LitMaterialOptions): ShaderMaterial {
  return new ShaderMaterial({
    ...options,
    uniforms: { ...lighting, ...options.uniforms },
    vertexShader: `${lightingChunk}\n${options.vertexShader}`,
    fragmentShader: `${lightingChunk}\n${options.fragmentShader}`,
  });
}
