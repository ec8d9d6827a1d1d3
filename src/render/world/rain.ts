import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, Sphere, Vector3 } from 'three';
import type { Land } from './land.ts';
import type { WorldPart } from './part.ts';
import fragmentShader from './shaders/rain.frag.glsl?raw';
import vertexShader from './shaders/rain.vert.glsl?raw';
import { SHELTER_CELL_METRES, SHELTER_CELLS, ShelterMap } from './shelter-map.ts';

const DROPS = 5000;
/** Drops wrap round a point this far ahead of the camera. */
const AHEAD_METRES = 8.8;
/** A triangle round the unit circle. */
const CORNERS = [-Math.sqrt(3), -1, Math.sqrt(3), -1, 0, 2];

/** Streaks, splashes and snow round the camera: a triangle each, placed by the shader, in one call. */
export function createRain(land: Land): WorldPart {
  const corners = new Float32Array(DROPS * 9);
  for (let corner = 0; corner < DROPS * 3; corner++) {
    corners[corner * 3] = CORNERS[(corner % 3) * 2];
    corners[corner * 3 + 1] = CORNERS[(corner % 3) * 2 + 1];
    corners[corner * 3 + 2] = Math.floor(corner / 3);
  }
  const geometry = land.own(new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3)));
  geometry.boundingSphere = new Sphere();
  const { game, camera } = land.context;
  const shelter = new ShelterMap(game.terrain);
  const middle = new Vector3();
  const material = land.material({
    vertexShader,
    fragmentShader,
    uniforms: { uShelterMap: { value: land.own(shelter.texture) } },
    defines: { AHEAD_METRES, SHELTER_CELLS, SHELTER_CELL_METRES },
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return {
    meshes: [mesh],
    update({ eye }, { rainShare }, { deltaSeconds }) {
      const drops = Math.round(DROPS * rainShare * game.state.weather.rain);
      mesh.visible = drops > 0;
      if (drops > 0)
        shelter.update(camera.getWorldDirection(middle).multiplyScalar(AHEAD_METRES).add(eye), deltaSeconds);
      // Never empty, or its shader's first draw would come in play.
      geometry.drawRange.count = Math.max(drops, 1) * 3;
    },
  };
}
