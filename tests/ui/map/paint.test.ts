import { expect, test } from 'vitest';
import { PALETTES } from '../../../src/content/biomes.ts';
import { BIOMES } from '../../../src/content/landscape.ts';
import { loadLevel } from '../../../src/content/load.ts';
import { DEEP_SEA } from '../../../src/ui/map/colours.ts';
import { rgb } from '../../../src/ui/map/paint/brush.ts';
import { paintMap } from '../../../src/ui/map/paint/paint.ts';
import { shippedResources } from '../../support/content.ts';

async function paint(name, side, veiled = [], extent = undefined) {
  const resources = shippedResources();
  const { landscape, heightfield } = await loadLevel(resources, name, 'The test');
  const sceneryFile = await resources.load(`scenery/${name}`, 'The test');
  const sheet = paintMap({ ...landscape, heightfield, sceneryFile, veiled }, side, extent);
  const indexAt = ([x, z]) => Math.round(sheet.rowAt(z)) * side + Math.round(sheet.columnAt(x));
  const colourAt = (at) => [...sheet.pixels.subarray(indexAt(at) * 4, indexAt(at) * 4 + 3)];
  return { landscape, colourAt, topAt: (at) => sheet.tops[indexAt(at)] };
}

test('the palettes come in the order of the biomes, which the painter counts on', () => {
  expect(Object.keys(PALETTES)).toEqual(BIOMES);
});

test('the arena has its sea, grass, paths, trees and buildings where the level puts them', async () => {
  const { landscape, colourAt, topAt } = await paint('arena', 384);
  expect(colourAt([-95.8, -95.8])).toEqual(rgb(DEEP_SEA));
  const [red, green, blue] = colourAt([-20, -15]);
  expect(green).toBeGreaterThan(Math.max(red, blue));
  expect(Math.min(...colourAt(landscape.paths[0].through[1]))).toBeGreaterThan(170);
  expect(topAt(landscape.trees[0].at)).toBeGreaterThan(5);
  expect(topAt(landscape.structures.find(({ id }) => id === 'deck').at)).toBeCloseTo(3, 0);
});

test('a close-up has things where the whole picture has them', async () => {
  const { at } = (await paint('arena', 8)).landscape.structures.find(({ id }) => id === 'deck');
  const { topAt } = await paint('arena', 200, [], { x: at[0] + 9, z: at[1] - 6, spanMetres: 40 });
  expect(topAt(at)).toBeCloseTo(3, 0);
});

test('a veil turns its own region to parchment, and no other', async () => {
  const [plain, veiled] = await Promise.all([paint('island', 256), paint('island', 256, ['forest'])]);
  const middleOf = (id) => plain.landscape.regions.find((region) => region.id === id).at;
  const [red, green, blue] = veiled.colourAt(middleOf('forest'));
  expect([red > green, green > blue]).toEqual([true, true]);
  expect(plain.colourAt(middleOf('forest'))).not.toEqual([red, green, blue]);
  expect(veiled.colourAt(middleOf('village'))).toEqual(plain.colourAt(middleOf('village')));
});
