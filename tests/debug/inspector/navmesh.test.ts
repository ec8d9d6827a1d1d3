import { expect, test } from 'vitest';
import { outlineArea, sideOf } from '../../../src/core/polygon.ts';
import { vec3 } from '../../../src/core/vector.ts';
import { COARSE, drapeRegion, FINE, FLOATS_A_CORNER } from '../../../src/debug/inspector/navmesh/drape.ts';
import { startGame } from '../../support/game.ts';

const game = await startGame({ level: 'island' });

function trianglesOf(region, fit) {
  const floats = [];
  drapeRegion(game.surface, region, fit, floats);
  const corner = (at) => vec3(...floats.slice(at, at + 3));
  return Array.from({ length: floats.length / FLOATS_A_CORNER / 3 }, (_, i) =>
    [0, 1, 2].map((each) => corner((i * 3 + each) * FLOATS_A_CORNER)),
  );
}

test.each([
  ['fine', FINE.fit, 0.15],
  ['coarse', COARSE.fit, 1],
])('%s triangles cover each polygon exactly, and lie on the ground', (_name, fit, strayMetres) => {
  let [whole, astray] = [0, 0];
  for (const region of game.surface.regions.filter(({ index }) => index % 20 === 0)) {
    let covered = 0;
    for (const [a, b, c] of trianglesOf(region, fit)) {
      const area = sideOf(a, b, c.x, c.z) / 2;
      const [x, y, z] = ['x', 'y', 'z'].map((axis) => (a[axis] + b[axis] + c[axis]) / 3);
      covered += area;
      if (Math.abs(y - game.surface.heightOn(region, x, z)) > strayMetres) astray += area;
    }
    expect(covered).toBeCloseTo(outlineArea(region.corners), 3);
    whole += covered;
  }
  expect(astray / whole).toBeLessThan(0.01);
});
