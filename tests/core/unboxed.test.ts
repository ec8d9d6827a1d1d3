import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fractional, isWithin } from '../../src/core/unboxed.ts';
import { flatDistance } from '../../src/core/vector.ts';

const metres = fc.double({ min: -600, max: 600, noNaN: true });
const point = fc.record({ x: metres, y: metres, z: metres });

test('isWithin agrees with flatDistance to the last bit', () => {
  fc.assert(
    fc.property(point, point, metres, (a, b, reach) => {
      expect(isWithin(a, b, reach)).toBe(flatDistance(a, b) < reach);
      expect(isWithin(a, b, flatDistance(a, b))).toBe(false);
    }),
    { seed: 1 },
  );
});

test('readying a record for fractions changes neither its values nor their order', () => {
  const make = () => ({ id: 7, yaw: -0, name: 'slime', reach: Infinity, aim: { x: 1 }, target: null });
  expect(Object.entries(fractional(make()))).toEqual(Object.entries(make()));
  expect(Object.entries(fractional(make(), 'yaw', 'name'))).toEqual(Object.entries(make()));
});
