import { DataUtils } from 'three';
import { expect, test } from 'vitest';
import { paintLampMap } from '../../../src/render/world/lamp-map.ts';
import { bakeLandscape, FLAT } from '../../support/scenery.ts';

/** Paints the lamp map of some structures, and gives a function that reads it at a place. */
function lampsOf(structures) {
  const { data, width } = paintLampMap(bakeLandscape({ structures }).scenery.shapes, FLAT.sizeMetres).image;
  const cellOf = (metres) => Math.floor((metres / FLAT.sizeMetres + 0.5) * width);
  return (x, z, channel = 0) => DataUtils.fromHalfFloat(data[(cellOf(z) * width + cellOf(x)) * 2 + channel]);
}

test('a lantern lights the ground round it, from its own height, and a cart lights nothing', () => {
  const read = lampsOf([
    { kind: 'lantern', id: 'lantern', at: [21, -9], elevationMetres: 5 },
    { kind: 'cart', id: 'cart', at: [-9, 21] },
  ]);
  expect(read(21, -9)).toBeGreaterThan(0.7);
  expect(read(25, -9)).toBeGreaterThan(0.1);
  expect(read(25, -9)).toBeLessThan(read(21, -9));
  expect(read(33, -9)).toBeLessThan(0.01);
  expect(read(25, -9, 1)).toBeCloseTo(8.54, 1);
  expect(read(-9, 21)).toBe(0);
});

test('a house keeps a lantern from what is beyond its wall', () => {
  const lantern = { kind: 'lantern', id: 'lantern', at: [1, -4] };
  const house = { kind: 'house', id: 'house', at: [1, 0], widthMetres: 8, lengthMetres: 4.5 };
  const [open, walled] = [lampsOf([lantern]), lampsOf([lantern, house])];
  expect(open(1, -1)).toBeGreaterThan(0.3);
  expect(walled(1, -1)).toBeLessThan(0.01);
  expect(walled(1, -7)).toBeCloseTo(open(1, -7), 1);
});
