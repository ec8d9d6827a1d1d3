import { Color, type IUniform, ShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';
import lightingChunk from './shaders/lighting.glsl?raw';

/** The uniforms that every lit material shares; `shaders/lighting.glsl` declares them. */
export interface Lighting {
  uSunDirection: IUniform<Vector3>;
  uSunColour: IUniform<Color>;
  uSeconds: IUniform<number>;
  uCurtain: IUniform<number>;
}

export function createLighting(): Lighting {
  return {
    uSunDirection: { value: new Vector3(0.6, 0.6, 0.56).normalize() },
    uSunColour: { value: new Color(1.06, 1.01, 0.92) },
    uSeconds: { value: 0 },
    uCurtain: { value: 0 },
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
