import { type BufferGeometry, DoubleSide, Mesh, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createRandom, nextRandom } from '../../../core/random.ts';
import type { Triple } from '../../../core/vector.ts';
import { forEachCorner } from '../motes.ts';
import type { WorldPart } from '../part.ts';
import type { Hall } from './hall.ts';
import fragmentShader from './shaders/air.frag.glsl?raw';
import vertexShader from './shaders/air.vert.glsl?raw';

const KINDS = { SHAFT: 0, HALO: 1, FLAME: 2, MOTE: 3 } as const;
const MOTES = 150;
const FLAME_METRES = 0.5;

/** Shafts of sunlight, the halos and flames of lamps, and the theme's motes, in one call. */
export function createAir(hall: Hall): WorldPart {
  const { lamps = [], shafts = [] } = hall.land.scenery.lights ?? {};
  const random = createRandom(1, 'air');
  const card = (
    kind: keyof typeof KINDS,
    home: Triple,
    sizeMetres: number,
    third = nextRandom(random),
  ): BufferGeometry =>
    new PlaneGeometry(2, 2)
      .setAttribute('aHome', forEachCorner([...home, KINDS[kind]]))
      .setAttribute('aMote', forEachCorner([nextRandom(random), nextRandom(random), third, sizeMetres]));
  const seen = lamps.filter(({ haloMetres }) => haloMetres > 0);
  const cards = [
    ...shafts.map(({ at, dropMetres, widthMetres }) => card('SHAFT', at, widthMetres / 2, dropMetres)),
    ...seen.map(({ at, haloMetres, warm }) => card('HALO', at, haloMetres, Number(warm))),
    ...seen.flatMap(({ at, warm }) => (warm ? card('FLAME', at, FLAME_METRES) : [])),
    ...Array.from({ length: MOTES }, () => card('MOTE', [0, nextRandom(random), 0], nextRandom(random))),
  ];
  const material = hall.material({
    vertexShader,
    fragmentShader,
    defines: KINDS,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(hall.land.own(mergeGeometries(cards)), material);
  mesh.frustumCulled = false;
  return { meshes: [mesh] };
}
