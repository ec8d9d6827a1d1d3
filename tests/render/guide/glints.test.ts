import { expect, test } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { FIGURES, Glints, MOST_CARDS } from '../../../src/render/guide/glints.ts';
import { lengthOf, trim } from '../../../src/sim/guide/trail.ts';

const STRIDE = 12;
const slope = (count) => Array.from({ length: count }, (_, i) => vec3(0, i, i * 2));

function lay(points, seconds) {
  const batch = { floats: new Float32Array(1000 * STRIDE), count: 0, add: () => batch.count++ * STRIDE };
  new Glints(batch).layTrail({ points, metres: lengthOf(points) }, seconds, 1);
  const cards = Array.from({ length: batch.count }, (_, i) => batch.floats.subarray(i * STRIDE));
  return cards.map(([, y, z, , , , , , figure]) => ({ y, z, figure }));
}
const streaks = (cards) => cards.filter(({ figure }) => figure === FIGURES.STREAK);

test('glints keep above the ground, flow towards the goal, and fit their batch on any trail', () => {
  const [now, later] = [0, 0.02].map((seconds) => lay(slope(500), seconds));
  expect(now.length).toBeLessThanOrEqual(MOST_CARDS - 2);
  for (const { y, z } of streaks(now)) expect(y - z / 2).toBeCloseTo(0.55);
  expect(streaks(later)[5].z).toBeGreaterThan(streaks(now)[5].z);
  expect(lay(slope(1), 0)).toEqual([]);
});

test('trimming the trail moves no glint', () => {
  const points = slope(20);
  const last = streaks(lay(points, 3)).at(-1);
  trim(points, vec3(0, 3.65, 7.3), Infinity, 5);
  expect(streaks(lay(points, 3)).at(-1).z).toBeCloseTo(last.z);
});
