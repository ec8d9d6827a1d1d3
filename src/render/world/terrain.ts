import { PlaneGeometry } from 'three';
import { Instances } from './instances.ts';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import outcropChunk from './shaders/outcrop.glsl?raw';
import strawChunk from './shaders/straw.glsl?raw';
import fragmentShader from './shaders/terrain.frag.glsl?raw';
import vertexShader from './shaders/terrain.vert.glsl?raw';
import { PATCH_CELLS, type Patch, TerrainTree } from './terrain-tree.ts';

/** The water is opaque, so ground deeper than this is never seen. */
const HIDDEN_DEPTH_METRES = 1.5;

export const TERRAIN_SHADERS = {
  vertexShader,
  fragmentShader: `${strawChunk}\n${outcropChunk}\n${fragmentShader}`,
  defines: { PATCH_CELLS },
};

/** The ground, in one draw call: the same small grid, placed wider with distance and lifted by the height map. */
export function createTerrain(land: Land): WorldPart {
  const tree = new TerrainTree(land.field, land.waterLevel - HIDDEN_DEPTH_METRES, show);
  const uSplit = { value: 0 };
  const material = land.material({ ...TERRAIN_SHADERS, uniforms: { uSplit } });
  const grid = new PlaneGeometry(PATCH_CELLS, PATCH_CELLS, PATCH_CELLS, PATCH_CELLS)
    .rotateX(-Math.PI / 2)
    .translate(PATCH_CELLS / 2, 0, PATCH_CELLS / 2);
  const patches = new Instances(land, grid, material, { aPatch: 3 }, (land.field.cells / PATCH_CELLS) ** 2);
  patches.mesh.renderOrder = DRAW_ORDER.terrain;

  function show({ x, z, widthMetres }: Patch): void {
    const offset = patches.add();
    patches.floats[offset] = x;
    patches.floats[offset + 1] = z;
    patches.floats[offset + 2] = widthMetres;
  }

  return {
    meshes: [patches.mesh],
    update: ({ eye }) => land.fire.update(eye),
    cull(sight, { terrainSplit }) {
      uSplit.value = terrainSplit;
      tree.select(sight, terrainSplit);
      patches.commit();
    },
  };
}
