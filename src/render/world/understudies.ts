import { Mesh, PlaneGeometry, type ShaderMaterial } from 'three';
import type { Lighting } from '../lighting.ts';
import { createLandMaterial } from './land.ts';
import { FOLIAGE_SHADERS, STONE_SHADERS } from './props.ts';
import { TERRAIN_SHADERS } from './terrain.ts';

/** Stand-ins for the outdoor world's slowest shaders, which need no level. three finds the same programs for the real things. */
export function createUnderstudies(lighting: Lighting): Mesh<PlaneGeometry, ShaderMaterial>[] {
  return [STONE_SHADERS, TERRAIN_SHADERS, FOLIAGE_SHADERS].map(
    (shaders) => new Mesh(new PlaneGeometry(), createLandMaterial(lighting, shaders)),
  );
}
