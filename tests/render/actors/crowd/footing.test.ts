import { expect, test } from 'vitest';
import { vec3 } from '../../../../src/core/vector.ts';
import { Footing } from '../../../../src/render/actors/crowd/footing.ts';

/** Rises by half a metre for each metre along x, and is 0 in the middle. */
const RAMP = { cells: 4, cellMetres: 2, heights: Float32Array.from({ length: 25 }, (_, i) => (i % 5) - 2) };

test('a figure takes the slope of the ground, and levels out once it is thrown clear', () => {
  const footing = new Footing().plant(RAMP, vec3());
  expect(footing.slopeX).toBeCloseTo(0.5);
  expect(footing.slopeZ).toBeCloseTo(0);
  footing.follow(RAMP, vec3(0, 1.5, 0), { deltaSeconds: 1 });
  expect(footing.slopeX).toBeCloseTo(0);
});
