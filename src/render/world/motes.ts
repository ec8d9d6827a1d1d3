import { BufferAttribute, type BufferGeometry, DoubleSide, Mesh, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PLACEMENT } from '../../content/scenery.ts';
import { createRandom, randomBetween } from '../../core/random.ts';
import type { Triple } from '../../core/vector.ts';
import type { Land } from './land.ts';
import type { WorldPart } from './part.ts';
import fragmentShader from './shaders/motes.frag.glsl?raw';
import vertexShader from './shaders/motes.vert.glsl?raw';

const KINDS = { PETAL: 0, BIRD: 1, SPRAY: 2, BUTTERFLY: 3, SPARK: 4, BEACON: 5, SUNBEAM: 6 } as const;
const PETALS = 46;
const BUTTERFLIES = 14;
const SPARKS = 240;
const SUNBEAMS = 16;
const BIRDS_A_FLOCK = 7;
const SPRAY_PUFFS = 14;
/** The half-width is a share of the tower's height. */
const BEACON = { heightMetres: 1400, halfWidth: 0.03 };
/** Where flocks wheel, as shares of the level's side, and how high above the water. */
const FLOCKS: Triple[] = [
  [0, 38, 0.1],
  [0.3, 48, 0.25],
  [-0.28, 52, -0.3],
];

/**
 * What is in the air: petals, butterflies, birds, fireflies or embers, sunbeams, the spray of waterfalls and the
 * beacons of towers. The shader moves them all by the clock.
 */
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
    ...towersOf(land).flatMap(({ tip, heightMetres }) => some(1, 'BEACON', tip, heightMetres * BEACON.halfWidth)),
    ...land.scenery.waterfalls.flatMap(({ course, widthMetres }) =>
      some(SPRAY_PUFFS, 'SPRAY', course.slice(-3) as Triple, widthMetres),
    ),
    ...FLOCKS.flatMap(([x, y, z]) => some(BIRDS_A_FLOCK, 'BIRD', [x * side, land.waterLevel + y, z * side], 1.1)),
    ...some(SUNBEAMS, 'SUNBEAM', [0, 0, 0], 0.9),
    ...some(BUTTERFLIES, 'BUTTERFLY', [0, 0, 0], 0.075),
    ...some(SPARKS, 'SPARK', [0, 0, 0], 0.15),
    ...some(PETALS, 'PETAL', [0, 0, 0], 0.05),
  ];
  const material = land.material({
    vertexShader,
    fragmentShader,
    defines: { ...KINDS, BEACON_METRES: BEACON.heightMetres.toFixed(1) },
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(land.own(mergeGeometries(cards)), material);
  mesh.frustumCulled = false;
  return { meshes: [mesh] };
}

function towersOf({ scenery }: Land): { tip: Triple; heightMetres: number }[] {
  const placements = scenery.shapes.find(({ name }) => name === 'tower')?.placements ?? new Float32Array();
  return Array.from({ length: placements.length / PLACEMENT.floats }, (_, tower) => {
    const [x, y, z] = placements.subarray(tower * PLACEMENT.floats + PLACEMENT.position);
    const heightMetres = placements[tower * PLACEMENT.floats + PLACEMENT.size + 1];
    return { tip: [x, y + heightMetres, z], heightMetres };
  });
}

/** An attribute that is the same at a card's four corners. */
export function forEachCorner(values: number[]): BufferAttribute {
  return new BufferAttribute(new Float32Array([values, values, values, values].flat()), values.length);
}
