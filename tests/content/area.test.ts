import fc from 'fast-check';
import { test } from 'vitest';
import { distanceOutside, isInArea } from '../../src/content/area.ts';

const metres = fc.integer({ min: -40, max: 40 }).map((halves) => halves / 2);
const spot = fc.tuple(metres, metres);
const area = fc.record({ at: spot, to: fc.option(spot, { nil: undefined }), radiusMetres: fc.nat(20) });

test('a place is in an area exactly when it is no further outside than the margin', () => {
  const agrees = (each, [x, z], margin) => isInArea(each, x, z, margin) === distanceOutside(each, x, z) <= margin;
  fc.assert(fc.property(area, spot, fc.nat(3), agrees), { seed: 1, numRuns: 1000 });
});
