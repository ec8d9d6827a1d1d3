import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { initPhysics, Physics } from '../../../src/sim/physics/physics.ts';

const FIGHTER = { heightMetres: 1.6, radiusMetres: 0.35, slopeLimitDegrees: 50, stepMetres: 0.4 };
const BUILD = { climbable: true, isWall: false };

async function onPlain(solids = []) {
  await initPhysics();
  const heightfield = { cells: 64, cellMetres: 4, heights: new Float32Array(65 * 65) };
  return new Physics({ landscape: {}, heightfield, solids }, []);
}

const SOLIDS = {
  box: (x, z, height) => ({ shape: 'box', base: [x, 0, z], size: [2, height, 2], yaw: x }),
  cylinder: (x, z, height) => ({ shape: 'cylinder', base: [x, 0, z], radius: 1, height }),
  hull: (x, z, height) => ({
    shape: 'hull',
    points: [0, height].flatMap((y) => [x - 1, y, z - 1, x + 1, y, z - 1, x, y, z + 1]),
  }),
};

test('every solid stands where it was put, and thousands of them make few colliders', async () => {
  const kinds = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(SOLIDS)), fc.integer({ min: 1, max: 9 })), {
    seed: 1,
    numRuns: 2500,
  });
  const placed = kinds.map(([shape, height], i) => [shape, (i % 50) * 4 - 99, Math.floor(i / 50) * 4 - 99, height]);
  const physics = await onPlain(placed.map(([shape, ...rest]) => SOLIDS[shape](...rest)));
  for (const [, x, z, height] of placed) expect(physics.groundBelow(x, 20, z)).toBeCloseTo(height, 2);
  expect(physics.world.colliders.len()).toBeLessThan(20);
});

test('standing still soon asks nothing of the controller, and yet feels at once that the floor has gone', async () => {
  const physics = await onPlain();
  const floor = physics.addShutter(SOLIDS.box(0, 0, 3), BUILD);
  floor.setSolid(true);
  const mover = physics.createMover(FIGHTER);
  physics.update();
  const feet = vec3(0, 3, 0);
  const stand = () => mover.move(feet, vec3(), true);
  for (let tick = 0; tick < 20; tick++) stand();
  const asked = vi.spyOn(mover.controller, 'computeColliderMovement');
  stand();
  expect([asked.mock.calls.length, mover.footing.kind]).toEqual([0, 'firm']);
  mover.feel(vec3(0, 9, 0));
  stand();
  expect(mover.footing.kind).toBe('firm');
  floor.setSolid(false);
  stand();
  expect(mover.footing.kind).toBe('none');
});
