import { DataUtils } from 'three';
import { expect, test } from 'vitest';
import { paintLampMap } from '../../../src/render/world/lamp-map.ts';
import { bakeLandscape, FLAT } from '../../support/scenery.ts';

test('a lantern lights the ground round it, from its own height, and a cart lights nothing', () => {
  const { scenery } = bakeLandscape({
    structures: [
      { kind: 'lantern', id: 'lantern', at: [21, -9], elevationMetres: 5 },
      { kind: 'cart', id: 'cart', at: [-9, 21] },
    ],
  });
  const { data, width } = paintLampMap(scenery.shapes, FLAT.sizeMetres).image;
  const cellOf = (metres) => Math.floor((metres / FLAT.sizeMetres + 0.5) * width);
  const read = (x, z, channel = 0) => DataUtils.fromHalfFloat(data[(cellOf(z) * width + cellOf(x)) * 2 + channel]);
  expect(read(21, -9)).toBeGreaterThan(0.7);
  expect(read(25, -9)).toBeGreaterThan(0.1);
  expect(read(25, -9)).toBeLessThan(read(21, -9));
  expect(read(33, -9)).toBeLessThan(0.01);
  expect(read(25, -9, 1)).toBeCloseTo(7.6, 0);
  expect(read(-9, 21)).toBe(0);
});

test('a house keeps a lantern from what is beyond its wall', () => {
  const lantern = { kind: 'lantern', id: 'lantern', at: [1, -4] };
  const house = { kind: 'house', id: 'house', at: [1, 0], widthMetres: 8, lengthMetres: 4.5 };
  const lightAt = (structures, x, z) => {
    const { data, width } = paintLampMap(bakeLandscape({ structures }).scenery.shapes, FLAT.sizeMetres).image;
    const cellOf = (metres) => Math.floor((metres / FLAT.sizeMetres + 0.5) * width);
    return DataUtils.fromHalfFloat(data[(cellOf(z) * width + cellOf(x)) * 2]);
  };
  expect(lightAt([lantern], 1, -1)).toBeGreaterThan(0.3);
  expect(lightAt([lantern, house], 1, -1)).toBeLessThan(0.01);
  expect(lightAt([lantern, house], 1, -7)).toBeCloseTo(lightAt([lantern], 1, -7), 1);
});
