import { BufferAttribute, BufferGeometry } from 'three';
import { createRandom, nextRandom } from '../../core/random.ts';

/** Steps of a sequence whose first points, however many are taken, cover a square evenly. */
const EVEN_STEPS = [0.7548776662, 0.569840291];
const JITTER = 0.08;

/** A plant's corners, across from -1 to 1 and up from 0 to 1, and its triangles. */
export interface PlantOutline {
  corners: [number, number][];
  indices: number[];
}

export const BENT_BLADE: PlantOutline = {
  corners: [
    [-1, 0],
    [1, 0],
    [-0.8, 0.55],
    [0.8, 0.55],
    [0, 1],
  ],
  indices: [0, 1, 2, 1, 3, 2, 2, 3, 4],
};
export const STRAIGHT_BLADE: PlantOutline = {
  corners: [
    [-1.3, 0],
    [1.3, 0],
    [0, 1],
  ],
  indices: [0, 1, 2],
};
/** A stem, then from height 2 up a square for the head. */
export const FLOWER: PlantOutline = {
  corners: [
    [-1, 0],
    [1, 0],
    [0, 1],
    [-1, 2],
    [1, 2],
    [1, 4],
    [-1, 4],
  ],
  indices: [0, 1, 2, 3, 4, 5, 3, 5, 6],
};

/**
 * One square tile of plants, in order of rank, so that a shorter draw range thins it evenly.
 * `aPlant` is a plant's place in the tile (0 to 1 each way), its rank among `fullCount`, and a random number.
 */
export function plantTile({ corners, indices }: PlantOutline, count: number, fullCount: number): BufferGeometry {
  const random = createRandom(fullCount, 'tile');
  const positions = new Float32Array(count * corners.length * 2);
  const plants = new Float32Array(count * corners.length * 4);
  const triangles = new Uint16Array(count * indices.length);
  for (let plant = 0; plant < count; plant++) {
    const [x, z] = EVEN_STEPS.map((step) => (plant * step + nextRandom(random) * JITTER) % 1);
    const traits = [x, z, (plant + 1) / fullCount, nextRandom(random)];
    const first = plant * corners.length;
    for (const [at, corner] of corners.entries()) {
      positions.set(corner, (first + at) * 2);
      plants.set(traits, (first + at) * 4);
    }
    for (const [at, index] of indices.entries()) triangles[plant * indices.length + at] = first + index;
  }
  return new BufferGeometry()
    .setIndex(new BufferAttribute(triangles, 1))
    .setAttribute('position', new BufferAttribute(positions, 2))
    .setAttribute('aPlant', new BufferAttribute(plants, 4));
}
