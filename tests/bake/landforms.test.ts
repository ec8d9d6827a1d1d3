import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeHeightsFile } from '../../src/bake/landscape/heights.ts';
import { bakeHeights, bakeScenery } from '../../src/bake/landscape/index.ts';
import { decodeHeightfield, heightAt } from '../../src/content/heightfield.ts';
import { BIOMES, landscapeSchema } from '../../src/content/landscape.ts';
import { regionAt } from '../../src/content/regions.ts';
import { decodeScenery, PLACEMENT } from '../../src/content/scenery.ts';
import { radians } from '../../src/core/maths.ts';
import { sceneryKit } from '../support/scenery.ts';

const parse = (features) =>
  landscapeSchema.parse({
    sizeMetres: 256,
    waterLevelMetres: 0,
    ground: { heightMetres: 5, rollMetres: 0, coastMetres: 16 },
    ...features,
  });
function heightsOf(features) {
  const field = bakeHeights(parse(features));
  return (x, z) => heightAt(field, x, z);
}
const steps = (from, to) => Array.from({ length: to - from }, (_, step) => from + step);
const ACROSS = [
  [-70, 0],
  [70, 0],
];
const PEAK = { kind: 'peak', at: [0, 0], radiusMetres: 90, heightMetres: 100 };

describe('landforms', () => {
  test('a peak nears its height, never passes it, and has ridges', () => {
    const height = heightsOf({ landforms: [PEAK] });
    expect(height(0, 0)).toBeGreaterThan(80);
    expect(height(0, 0)).toBeLessThanOrEqual(100);
    const round = steps(0, 60).map((turn) => height(40 * Math.sin(turn / 10), 40 * Math.cos(turn / 10)));
    expect(Math.max(...round) - Math.min(...round)).toBeGreaterThan(8);
  });

  test('dunes are steeper on the side that their yaw faces', () => {
    const dunes = { kind: 'dunes', at: [0, 0], radiusMetres: 110, heightMetres: 6, spacingMetres: 30, yawDegrees: 90 };
    const height = heightsOf({ landforms: [dunes] });
    const rises = steps(-60, 60).map((x) => height(x + 1, 0) - height(x, 0));
    expect(-Math.min(...rises)).toBeGreaterThan(1.4 * Math.max(...rises));
  });

  test('a river is under water all along, and a gorge has an even floor between walls', () => {
    const river = heightsOf({
      landforms: [{ kind: 'river', through: ACROSS, widthMetres: 12, depthMetres: 3, bankMetres: 8 }],
    });
    expect(Math.max(...steps(-70, 70).map((x) => river(x, 0)))).toBeLessThan(-2);
    expect(river(0, 20)).toBe(5);
    const gorge = heightsOf({
      landforms: [PEAK, { kind: 'gorge', through: ACROSS, widthMetres: 12, heightMetres: 4, toHeightMetres: 2 }],
    });
    expect(gorge(0, 0)).toBeCloseTo(3, 1);
    expect(gorge(0, 22)).toBeGreaterThan(25);
  });

  test('the sea begins at the shore', () => {
    const height = heightsOf({
      shore: [
        [-60, -60],
        [60, -60],
        [60, 60],
        [-60, 60],
      ],
    });
    expect([height(0, 0), height(50, 0)].map((metres) => metres > 0)).toEqual([true, true]);
    expect(height(95, 0)).toBeLessThan(-2);
  });

  test('a path keeps its grade over any hill, and the heights file stays within a hand of the truth', () => {
    const property = fc.property(
      fc.integer({ min: 5, max: 40 }),
      fc.integer({ min: 15, max: 60 }),
      (heightMetres, radiusMetres) => {
        const landscape = parse({
          landforms: [{ kind: 'hill', at: [0, 0], radiusMetres, heightMetres }],
          paths: [{ through: ACROSS, widthMetres: 2 }],
        });
        const [field, stored] = [bakeHeights(landscape), decodeHeightfield(bakeHeightsFile(landscape))];
        const rises = steps(-70, 70).map((x) => Math.abs(heightAt(field, x + 1, 0) - heightAt(field, x, 0)));
        expect(Math.max(...rises)).toBeLessThan(Math.tan(radians(28)));
        expect(field.heights.every((metres, index) => Math.abs(metres - stored.heights[index]) < 0.1)).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});

describe('regions', () => {
  const regions = [
    { id: 'downs', title: 'Downs', at: [-60, 0], radiusMetres: 10 },
    {
      id: 'wood',
      title: 'Wood',
      at: [50, 0],
      radiusMetres: 50,
      also: [{ at: [0, 80], radiusMetres: 20 }],
      biome: 'forest',
      growth: [{ plants: ['pine'], perHectare: 100 }],
    },
  ];
  function bake(features, clearings = []) {
    const landscape = parse({ regions, ...features });
    const scenery = decodeScenery(bakeScenery(landscape, bakeHeights(landscape), clearings, sceneryKit()).scenery);
    const { placements } = scenery.shapes.find(({ name }) => name === 'pine');
    const pines = steps(0, placements.length / PLACEMENT.floats).map((index) =>
      [0, 2].map((axis) => placements[index * PLACEMENT.floats + axis]),
    );
    return { landscape, scenery, pines };
  }

  test('the last region that covers a place has it, and the first has the rest', () => {
    const landscape = parse({ regions });
    expect(
      [
        [50, 10],
        [0, 90],
        [0, -100],
      ].map((at) => regionAt(landscape, ...at).id),
    ).toEqual(['wood', 'wood', 'downs']);
    expect(regionAt(parse({}), 0, 0)).toBeUndefined();
  });

  test('a region paints its biome, and grows its plants within itself and outside glades', () => {
    const { landscape, scenery, pines } = bake({ glades: [{ at: [50, 0], radiusMetres: 20 }] });
    const forestAt = (column) => scenery.biomes[(16 * 32 + column) * 4 + BIOMES.indexOf('forest') - 1];
    expect([forestAt(22), forestAt(4)]).toEqual([255, 0]);
    expect(pines.length).toBeGreaterThan(50);
    expect(pines.filter(([x, z]) => Math.hypot(x - 50, z) < 19.5)).toEqual([]);
    expect(pines.filter((at) => regionAt(landscape, ...at).id !== 'wood').length).toBeLessThan(2);
  });

  test('a new clearing moves no distant plant', () => {
    const distant = ({ pines }) => pines.filter(([x, z]) => Math.hypot(x - 50, z) > 25);
    expect(distant(bake({}, [{ x: 50, z: 0, radiusMetres: 10 }]))).toEqual(distant(bake({})));
  });
});
