import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bakeHeights } from '../../src/bake/landscape/index.ts';
import { heightAt } from '../../src/content/heightfield.ts';
import { landscapeSchema } from '../../src/content/landscape.ts';
import { GROUND } from '../../src/content/scenery.ts';
import { bakeLandscape as bake, FLAT, gapTo, placementsOf } from '../support/scenery.ts';

describe('heights', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const spot = fc.tuple(number(-90, 90), number(-90, 90));
  const area = { at: spot, to: fc.option(spot, { nil: undefined }), radiusMetres: number(0.5, 80) };
  const landform = fc.oneof(
    fc.record({ kind: fc.constant('hill'), ...area, heightMetres: number(-20, 60) }),
    fc.record({ kind: fc.constant('terrace'), ...area, heightMetres: number(-20, 60), blendMetres: number(1, 30) }),
    fc.record({ kind: fc.constant('lake'), ...area, depthMetres: number(0.1, 20), bankMetres: number(1, 30) }),
  );

  test('are finite and end in deep sea on every side, whatever the landforms', () => {
    const property = fc.property(fc.array(landform, { maxLength: 5 }), fc.integer(), (landforms, seed) => {
      const field = bakeHeights(landscapeSchema.parse({ ...FLAT, landforms, seed }));
      expect(field.heights.every(Number.isFinite)).toBe(true);
      for (let along = -64; along <= 64; along += 8) {
        const edges = [
          [along, -64],
          [along, 64],
          [-64, along],
          [64, along],
        ].map(([x, z]) => heightAt(field, x, z));
        expect(Math.max(...edges)).toBeLessThan(FLAT.waterLevelMetres - 2);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('a terrace is exactly level on rolling ground, or an even grade', () => {
    const ground = { heightMetres: 5, rollMetres: 4, coastMetres: 10 };
    const terrace = { kind: 'terrace', at: [-20, 0], to: [20, 0], radiusMetres: 6, heightMetres: 2, blendMetres: 8 };
    const heights = (form) => bakeHeights(landscapeSchema.parse({ ...FLAT, ground, landforms: [form] }));
    expect(heightAt(heights(terrace), 7, 5)).toBe(2);
    expect(heightAt(heights({ ...terrace, toHeightMetres: 10 }), 10, 3)).toBe(8);
  });
});

describe('scenery', () => {
  const RUINS = {
    landforms: [{ kind: 'plateau', at: [-25, -25], radiusMetres: 10, heightMetres: 12 }],
    rocks: [{ at: [25, -25], radiusMetres: 10, count: 6, sizeMetres: 3 }],
    structures: [
      {
        kind: 'block',
        id: 'wall',
        at: [0, 0],
        yawDegrees: 30,
        widthMetres: 1,
        lengthMetres: 8,
        heightMetres: 2,
        ruinedMetres: 2,
      },
      { kind: 'block', id: 'deck', at: [12, 0], widthMetres: 6, lengthMetres: 4, heightMetres: 2.5 },
      { kind: 'ramp', id: 'ramp', at: [0, 14], yawDegrees: -70, widthMetres: 3, heightMetres: 2, slopeDegrees: 45 },
      {
        kind: 'stairs',
        id: 'stairs',
        at: [12, 14],
        yawDegrees: 120,
        widthMetres: 3,
        lengthMetres: 4,
        heightMetres: 2,
        steps: 8,
      },
      { kind: 'arch', id: 'arch', at: [-14, 14], yawDegrees: 50, spanMetres: 4, heightMetres: 3 },
      { kind: 'column', id: 'column', at: [-14, 0], heightMetres: 4 },
    ],
  };

  test('every corner of the stone that shows is on or in a solid', () => {
    const { field, solids, scenery } = bake(RUINS);
    const gaps = solids.map(gapTo);
    for (const name of ['block', 'wedge', 'drum', 'boulder', 'crag', 'core']) {
      const { positions } = scenery.shapes.find((shape) => shape.name === name);
      const corners = new Map(
        Array.from({ length: positions.length / 3 }, (_, at) => [
          positions.slice(at * 3, at * 3 + 3).join(),
          new Vector3().fromArray(positions, at * 3),
        ]),
      );
      const shown = placementsOf(scenery, name)
        .flatMap(({ position, turn, size }) =>
          [...corners.values()].map((corner) => corner.clone().multiply(size).applyQuaternion(turn).add(position)),
        )
        .filter(({ x, y, z }) => y > heightAt(field, x, z) + 0.1);
      expect(shown.length, name).toBeGreaterThan(0);
      expect(
        shown.filter((point) => !gaps.some((gap) => gap(point) < 0.25)),
        name,
      ).toEqual([]);
    }
  });

  test('a grove keeps out of clearings, paths and water, and each trunk is solid', () => {
    const { field, solids, scenery } = bake(
      {
        landforms: [{ kind: 'lake', at: [25, 25], radiusMetres: 10, depthMetres: 3, bankMetres: 8 }],
        paths: [
          {
            through: [
              [-60, 0],
              [60, 0],
            ],
            widthMetres: 3,
          },
        ],
        groves: [{ at: [0, 0], radiusMetres: 60, count: 200, plants: ['oak'] }],
      },
      [{ x: -20, z: 20, radiusMetres: 9 }],
    );
    const trunks = placementsOf(scenery, 'trunk');
    expect(trunks.length).toBeGreaterThan(100);
    expect(solids).toHaveLength(trunks.length);
    for (const [
      index,
      {
        position: { x, z },
      },
    ] of trunks.entries()) {
      expect(Math.hypot(x + 20, z - 20)).toBeGreaterThan(9);
      expect(Math.abs(z)).toBeGreaterThan(2.5);
      expect(heightAt(field, x, z)).toBeGreaterThan(FLAT.waterLevelMetres);
      expect(Math.hypot(solids[index].base[0] - x, solids[index].base[2] - z)).toBeLessThan(0.01);
    }
    const pathAt = (x, z) => scenery.ground[((z + 64) * 129 + x + 64) * 4 + GROUND.path];
    expect([pathAt(0, 1) < 128, pathAt(0, 2) < 128]).toEqual([true, false]);
  });

  test('the same landscape bakes to the same bytes, and a new grove moves nothing else', () => {
    const first = bake(RUINS);
    expect(Buffer.from(bake(RUINS).file).equals(first.file)).toBe(true);
    const wooded = bake({ ...RUINS, groves: [{ at: [30, 30], radiusMetres: 8, count: 4, plants: ['pine'] }] });
    expect(wooded.solids).toEqual(expect.arrayContaining(first.solids));
  });

  test('a waterfall runs from its plateau down to the ground, and one with no cliff is refused', () => {
    const [{ course }] = bake({ ...RUINS, waterfalls: [{ at: [-25, -25], yawDegrees: 45, widthMetres: 3 }] }).scenery
      .waterfalls;
    expect(course[1]).toBeGreaterThan(12);
    expect(course.at(-2)).toBeLessThan(0.5);
    expect(() => bake({ waterfalls: [{ at: [0, 5], widthMetres: 3 }] })).toThrow(
      'The waterfall at [0, 5] meets no cliff',
    );
  });
});
