import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeFloorsFile } from '../../src/bake/interior/heights.ts';
import { bakeInterior } from '../../src/bake/interior/index.ts';
import { solidsOfPlan } from '../../src/bake/interior/solids.ts';
import { planOf, squaresOf } from '../../src/content/floor-plan.ts';
import { decodeHeightfield, heightAt } from '../../src/content/heightfield.ts';
import { THEMES } from '../../src/content/interior.ts';
import { landscapeSchema } from '../../src/content/landscape.ts';
import { decodeScenery } from '../../src/content/scenery.ts';
import { initPhysics, Physics } from '../../src/sim/physics/physics.ts';
import { sceneryKit } from '../support/scenery.ts';

const corner = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
const feature = fc.oneof(
  fc.record({
    kind: fc.constantFrom('ledge', 'basin'),
    from: corner,
    to: corner,
    floorMetres: fc.integer({ min: -3, max: 4 }),
  }),
  fc.record({ kind: fc.constantFrom('wall', 'chasm', 'doorway'), from: corner, to: corner }),
);
const ROOMS = [
  { id: 'hall', from: [-8, -8], to: [8, 4], heightMetres: 12, roof: 'open' },
  { id: 'cell', from: [-4, 6], to: [4, 14], floorMetres: 2, heightMetres: 7 },
];
const STAIRS = { kind: 'stairs', from: [-2, 2], to: [2, 6], up: 'south' };

function landscapeOf(features, theme = 'water') {
  return landscapeSchema.safeParse({
    sizeMetres: 64,
    waterLevelMetres: -50,
    interior: { theme, rooms: ROOMS, features: [STAIRS, ...features] },
  }).data;
}

test('the colliders of any interior are its plan, and nothing gets out of it', async () => {
  await initPhysics();
  const holds = (features) => {
    const landscape = landscapeOf(features);
    fc.pre(landscape !== undefined);
    const plan = planOf(landscape.interior);
    const heightfield = decodeHeightfield(bakeFloorsFile(landscape, landscape.interior));
    const physics = new Physics({ landscape, heightfield, solids: solidsOfPlan(plan) }, []);
    const faults = [];
    for (const [x, z] of [...squaresOf(plan.extent)].map(([west, north]) => [west + 0.4, north + 0.7])) {
      const cell = plan.cellAt(x, z);
      if (!cell || cell.kind === 'chasm') continue;
      const floor = plan.floorAt(x, z);
      const from = { x, y: floor + 0.5, z };
      if (Math.abs(physics.groundBelow(x, 1000, z) - floor) > 0.02) faults.push(`floor at ${x}, ${z}`);
      if (heightAt(heightfield, x, z) > floor + 0.02) faults.push(`heights at ${x}, ${z}`);
      for (const way of [{ x: x + 40 }, { x: x - 40 }, { y: 40 }, { z: z + 40 }, { z: z - 40 }])
        if (physics.sweep(from, { ...from, ...way }, 0) === 1) faults.push(`way out at ${x}, ${z}`);
    }
    physics.dispose();
    expect(faults).toEqual([]);
  };
  fc.assert(fc.property(fc.array(feature, { maxLength: 5 }), holds), { seed: 6, numRuns: 25 });
});

test('every theme dresses its rooms, with lamps and a shaft of sun under each vault', () => {
  for (const theme of THEMES) {
    const landscape = landscapeOf(
      [
        { kind: 'pillar', at: [4, -4] },
        { kind: 'statue', at: [0, 11] },
        { kind: 'railing', from: [-6, -2], to: [0, -2] },
      ],
      theme,
    );
    const heightfield = decodeHeightfield(bakeFloorsFile(landscape, landscape.interior));
    const { shapes, lights } = decodeScenery(
      bakeInterior(landscape, landscape.interior, heightfield, sceneryKit()).scenery,
    );
    expect(shapes.every(({ placements }) => placements.every(Number.isFinite))).toBe(true);
    expect(lights.lamps.length).toBeGreaterThan(5);
    expect(lights.shafts.map(({ at }) => planOf(landscape.interior).roomAt(at[0], at[2]).id)).toEqual(['cell']);
  }
});
