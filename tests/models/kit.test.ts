import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ball,
  bone,
  box,
  flip,
  footfall,
  influences,
  keyed,
  lathe,
  loft,
  Pose,
  place,
  softForm,
  sphere,
  vector,
} from '../../assets/models/kit/index.ts';

const seeded = { seed: 5, numRuns: 200 };
const within = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

/** Positive when the triangles face outwards. */
function volumeOf({ vertices, indices }) {
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = indices.slice(at, at + 3).map((index) => vertices[index].position);
    volume += a.clone().cross(b).dot(c) / 6;
  }
  return volume;
}

describe('shapes', () => {
  const bounds = { from: [-1.1, -1.1, -1.1], to: [1.1, 1.1, 1.1], cellMetres: 0.08, triangles: 600 };
  const drum = [
    [-1, 0],
    [-1, 1],
    [1, 1],
    [1, 0],
  ];

  test.each([
    ['a soft form', softForm(sphere([0, 0, 0], 1), bounds), (4 / 3) * Math.PI],
    ['a ball', ball([0, 0, 0], 1, 32), (4 / 3) * Math.PI],
    ['a lathe along z', lathe([0, 0, 0], [0, 0, 1], drum, { sides: 32 }), 2 * Math.PI],
    [
      'a loft',
      loft(
        [
          [0, -1, 0],
          [0, 1, 0],
        ],
        { radius: (v) => 1 - Math.abs(2 * v - 1), sides: 32 },
      ),
      (2 / 3) * Math.PI,
    ],
    ['a box', box([0, 0, 0], [1, 2, 3]), 48],
    ['a mirrored box', place(box([0, 0, 0], [1, 2, 3]), { scale: [-1, 1, 1] }), 48],
  ])('%s is closed and faces outwards', (_name, shape, volume) => {
    expect(volumeOf(shape) / volume).toBeCloseTo(1, 1);
    expect(volumeOf(flip(shape))).toBeLessThan(0);
    expect(shape.vertices.every(({ position, normal }) => position.dot(normal) > 0)).toBe(true);
  });

  test('a soft form keeps to its triangles, and says when its box misses it', () => {
    expect(softForm(sphere([0, 0, 0], 1), bounds).indices.length).toBeLessThanOrEqual(600 * 3);
    expect(() => softForm(sphere([9, 0, 0], 1), bounds)).toThrow(/no surface/);
  });
});

describe('a leg', () => {
  const bones = [
    bone('hips', null, [0, 1, 0], [0, 1.1, 0]),
    bone('thigh', 'hips', [0, 1, 0], [0, 0.5, 0.02]),
    bone('shin', 'thigh', [0, 0.5, 0.02], [0, 0, 0]),
  ];

  test('reaches any point in range, however the hips are turned, with the knee towards the pole', () => {
    fc.assert(
      fc.property(within(-0.4, 0.4), within(0.25, 0.7), within(-0.4, 0.4), within(-180, 180), (x, y, z, yaw) => {
        const pose = new Pose(bones).turn('hips', [20, yaw, 0]).reach('thigh', 'shin', [x, y, z], [0, 0, 1]);
        expect(pose.positionOf('shin', [0, 0, 0]).distanceTo(vector([x, y, z]))).toBeLessThan(1e-5);
        expect(pose.positionOf('shin').z).toBeGreaterThan(z / 2);
      }),
      seeded,
    );
  });

  test('straightens towards a point out of range', () => {
    const foot = new Pose(bones).reach('thigh', 'shin', [5, 1, 0], [0, 0, 1]).positionOf('shin', [0, 0, 0]);
    expect(foot.distanceTo(vector([1, 1, 0]))).toBeLessThan(0.01);
  });

  test('gives a vertex to the nearest bone, with weights that add up to 1', () => {
    const held = influences(bones, ['thigh', 'shin'], 6, { position: vector([0.05, 0.4, 0]) });
    expect(held.map(({ joint }) => joint)).toEqual([2, 1]);
    expect(held[0].weight + held[1].weight).toBeCloseTo(1);
  });

  test('names the bones that there are when one is misspelt', () => {
    expect(() => new Pose(bones).turn('knee', [0, 0, 0])).toThrow(
      'There is no bone "knee". There are: hips, thigh, shin',
    );
  });
});

describe('timing', () => {
  test('keyed values pass through their keys and never overshoot', () => {
    fc.assert(
      fc.property(fc.array(within(-9, 9), { minLength: 2, maxLength: 6 }), within(0, 1), (values, share) => {
        const keys = values.map((value, index) => [index, { point: [value] }]);
        for (let index = 1; index < values.length; index++) {
          expect(keyed(index, keys).point[0]).toBeCloseTo(values[index]);
          const [between] = keyed(index - share, keys).point;
          expect((between - values[index]) * (between - values[index - 1])).toBeLessThan(1e-9);
        }
      }),
      seeded,
    );
  });

  test('a foot on the ground moves back exactly as fast as the ground', () => {
    fc.assert(
      fc.property(within(0.5, 4), within(0.2, 0.6), within(0, 1), (stride, groundShare, share) => {
        const phase = groundShare * share;
        const { aheadMetres, lift } = footfall(phase, stride, groundShare);
        expect(aheadMetres + phase * stride).toBeCloseTo(footfall(0, stride, groundShare).aheadMetres);
        expect(lift).toBe(0);
      }),
      seeded,
    );
  });
});
