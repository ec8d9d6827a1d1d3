import { Mesh, RingGeometry } from 'three';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import fragmentShader from './shaders/water.frag.glsl?raw';
import vertexShader from './shaders/water.vert.glsl?raw';

/** The sea and every lake: one opaque disc under the camera, coloured by the depth of the ground beneath. */
export function createWater(land: Land): WorldPart {
  const disc = land.own(new RingGeometry(0, 1, 24, 6).rotateX(-Math.PI / 2));
  const mesh = new Mesh(disc, land.material({ vertexShader, fragmentShader }));
  mesh.frustumCulled = false;
  mesh.renderOrder = DRAW_ORDER.water;
  return { meshes: [mesh] };
}
