import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceField } from '../../../src/render/overhead/distance-field.ts';

const SIDE = 64;
const SPREAD = 8;

test('the field of a disc gives the distance to its edge, to within a pixel', () => {
  const centre = fc.double({ min: 28, max: 36, noNaN: true });
  fc.assert(
    fc.property(centre, centre, fc.double({ min: 4, max: 18, noNaN: true }), (x, y, radius) => {
      const inside = (i) => radius - Math.hypot((i % SIDE) - x, Math.floor(i / SIDE) - y);
      const coverage = Uint8Array.from(
        { length: SIDE * SIDE },
        (_, i) => Math.min(Math.max(inside(i) + 0.5, 0), 1) * 255,
      );
      const errors = Array.from(distanceField(coverage, SIDE, SPREAD), (value, i) =>
        Math.abs((value / 127.5 - 1) * SPREAD - Math.min(Math.max(inside(i), -SPREAD), SPREAD)),
      );
      expect(Math.max(...errors)).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 20 },
  );
});
