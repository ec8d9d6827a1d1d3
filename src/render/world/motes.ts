import { BufferAttribute, type BufferGeometry, DoubleSide, Mesh, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createRandom, randomBetween } from '../../core/random.ts';
import type { Triple } from '../../core/vector.ts';
import type { Land } from './land.ts';
import type { WorldPart } from './part.ts';
import fragmentShader from './shaders/motes.frag.glsl?raw';
import vertexShader from './shaders/motes.vert.glsl?raw';

const KINDS = { PETAL: 0, BIRD: 1, SPRAY: 2, BUTTERFLY: 3, SPARK: 4 } as const;
const PETALS = 46;
const BUTTERFLIES = 14;
const SPARKS = 240;
const BIRDS_A_FLOCK = 7;
const SPRAY_PUFFS = 14;
/** Where flocks wheel, as shares of the level's side, and how high above the water. */
const FLOCKS: Triple[] = [
  [0, 38, 0.1],
  [0.3, 48, 0.25],
  [-0.28, 52, -0.3],
];

/** Small life in the air: petals, butterflies, birds, fireflies or embers, and the spray of waterfalls. The shader moves them all by the clock. */
export function createMotes(land: Land): WorldPart {
  const random = createRandom(1, 'motes');
  const side = land.field.cells * land.field.cellMetres;
  const some = (count: number, kind: keyof typeof KINDS, home: Triple, sizeMetres: number): BufferGeometry[] =>
    Array.from({ length: count }, () => {
      const chances = [0, 0, 0].map(() => randomBetween(random, 0, 1));
      return new PlaneGeometry(2, 2)
        .setAttribute('aHome', forEachCorner([...home, KINDS[kind]]))
        .setAttribute('aMote', forEachCorner([...chances, sizeMetres]));
    });
  const cards = [
    ...land.scenery.waterfalls.flatMap(({ course, widthMetres }) =>
      some(SPRAY_PUFFS, 'SPRAY', course.slice(-3) as Triple, widthMetres),
    ),
    ...FLOCKS.flatMap(([x, y, z]) => some(BIRDS_A_FLOCK, 'BIRD', [x * side, land.waterLevel + y, z * side], 1.1)),
    ...some(BUTTERFLIES, 'BUTTERFLY', [0, 0, 0], 0.075),
    ...some(SPARKS, 'SPARK', [0, 0, 0], 0.15),
    ...some(PETALS, 'PETAL', [0, 0, 0], 0.05),
  ];
  const material = land.material({
    vertexShader,
    fragmentShader,
    defines: KINDS,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(land.own(mergeGeometries(cards)), material);
  mesh.frustumCulled = false;
  return { meshes: [mesh] };
}

function forEachCorner(values: number[]): BufferAttribute {
  return new BufferAttribute(new Float32Array([values, values, values, values].flat()), values.length);
}
