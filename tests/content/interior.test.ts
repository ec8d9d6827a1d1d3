import { expect, test } from 'vitest';
import { planOf } from '../../src/content/floor-plan.ts';
import { landscapeSchema } from '../../src/content/landscape.ts';

const ROOMS = [
  { id: 'low', from: [-8, 0], to: [8, 16] },
  { id: 'high', from: [8, -12], to: [-8, -2], floorMetres: 3, heightMetres: 6 },
];

function parse(features, rooms = ROOMS) {
  return landscapeSchema.safeParse({
    sizeMetres: 64,
    waterLevelMetres: -50,
    interior: { theme: 'fire', rooms, features },
  });
}

test('a doorway and stairs take their heights from the floors that they join', () => {
  const plan = planOf(
    parse([
      { kind: 'doorway', from: [-2, -2], to: [2, 0] },
      { kind: 'stairs', from: [-2, 0], to: [2, 6], up: 'north' },
    ]).data.interior,
  );
  expect([-5, -1, 0, 3, 6].map((z) => plan.floorAt(0, z))).toEqual([3, 3, 3, 1.5, 0]);
  expect([-5, -1, 3].map((z) => plan.ceilingAt(0, z))).toEqual([9, 7, 10]);
  expect([-5, -1, 3].map((z) => plan.roomAt(0, z)?.id)).toEqual(['high', undefined, 'low']);
  expect(plan.cellAt(5, -1)).toBeNull();
});

test('a chasm swallows only what has sunk into it', () => {
  const plan = planOf(parse([{ kind: 'chasm', from: [0, 4], to: [4, 8], depthMetres: 5 }]).data.interior);
  expect([-4, -6].map((y) => plan.swallows({ x: 2, y, z: 6 }))).toEqual([false, true]);
  expect(plan.swallows({ x: -2, y: -6, z: 6 })).toBe(false);
});

test.each([
  [{ kind: 'ledge', from: [0, 4], to: [0, 8], floorMetres: 1 }, 'opposite corners'],
  [{ kind: 'ledge', from: [0.5, 4], to: [4, 8], floorMetres: 1 }, 'whole metres'],
  [{ kind: 'ledge', from: [20, 4], to: [24, 8], floorMetres: 1 }, 'in no room'],
  [{ kind: 'ledge', from: [0, 4], to: [4, 8], floorMetres: 11 }, 'not under the ceiling'],
  [{ kind: 'doorway', from: [20, 4], to: [24, 8] }, 'touches no floor'],
  [{ kind: 'stairs', from: [0, 0], to: [4, 6], up: 'north' }, 'rock at their head'],
  [{ kind: 'stairs', from: [0, -2], to: [4, 6], up: 'south' }, 'no higher than their foot'],
  [{ kind: 'stairs', from: [0, -2], to: [4, 1], up: 'north' }, 'rise 3 m in 3 m'],
  [{ kind: 'pillar', at: [0, -1] }, 'stands in rock'],
  [{ kind: 'railing', from: [0, 4], to: [0, 4] }, 'no length'],
])('%j is refused: %s', (feature, words) => {
  const [{ path, message }] = parse([feature]).error.issues;
  expect(path.slice(0, 3)).toEqual(['interior', 'features', 0]);
  expect(message).toContain(words);
});

test('a level that is too small for its interior is told how large to be', () => {
  const [{ message }] = parse([], [{ id: 'long', from: [0, 0], to: [40, 8] }]).error.issues;
  expect(message).toBe('The interior needs 84 m');
});
