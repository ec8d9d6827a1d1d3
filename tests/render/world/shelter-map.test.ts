import { expect, test } from 'vitest';
import { SHELTER_CELL_METRES, SHELTER_CELLS, ShelterMap } from '../../../src/render/world/shelter-map.ts';

const wrapped = (metres) => Math.floor(metres / SHELTER_CELL_METRES) & (SHELTER_CELLS - 1);

test('rain lands on a roof, which is sounded once, and not left behind by a teleport', () => {
  let soundings = 0;
  const groundBelow = (x, _y, z) => {
    soundings++;
    return Math.hypot(x + 40, z - 7) < 3 ? 5 : 0;
  };
  const map = new ShelterMap({ groundBelow });
  const topAt = (x, z) => map.tops[wrapped(z) * SHELTER_CELLS + wrapped(x)];
  for (let frame = 0; frame < 60; frame++) map.update({ x: -35, y: 2, z: 0 }, 1 / 60);
  expect([topAt(-40, 7), topAt(-35, 0)]).toEqual([5, 0]);
  expect(soundings).toBe(SHELTER_CELLS ** 2);
  map.update({ x: 200, y: 2, z: 0 }, 1 / 60);
  expect(soundings).toBeLessThan(SHELTER_CELLS ** 2 + 100);
  expect(Math.max(...map.tops)).toBe(0);
});
