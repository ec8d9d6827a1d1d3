import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QUALITY_SETTINGS } from '../../../src/render/quality.ts';
import { PATCH_CELLS, TerrainTree } from '../../../src/render/world/terrain-tree.ts';

const CELLS = 192;
const SIDE = CELLS / PATCH_CELLS;
const flat = (height) => ({ cells: CELLS, cellMetres: 1, heights: new Float32Array((CELLS + 1) ** 2).fill(height) });

function patchesOf(field, x, z, split) {
  const patches = [];
  const tree = new TerrainTree(field, -1, (patch) => patches.push({ ...patch }));
  tree.select({ eye: new Vector3(x, 0, z), seesBlock: () => true }, split);
  return patches;
}

test('patches cover the level once, and neighbours are never two levels apart', () => {
  const coordinate = fc.double({ min: -130, max: 130, noNaN: true });
  const split = fc.constantFrom(...Object.values(QUALITY_SETTINGS).map((settings) => settings.terrainSplit));
  const property = fc.property(coordinate, coordinate, split, (x, z, terrainSplit) => {
    const widths = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => []));
    for (const patch of patchesOf(flat(0), x, z, terrainSplit)) {
      const [column, row] = [patch.x, patch.z].map((metres) => (metres + CELLS / 2) / PATCH_CELLS);
      const span = patch.widthMetres / PATCH_CELLS;
      for (const line of widths.slice(row, row + span))
        for (const cell of line.slice(column, column + span)) cell.push(span);
    }
    expect(widths.flat().every((cell) => cell.length === 1)).toBe(true);
    const steps = widths
      .slice(1)
      .flatMap((line, row) =>
        line.slice(1).flatMap(([span], column) => [span / line[column][0], span / widths[row][column + 1][0]]),
      );
    expect(steps.every((step) => step >= 0.5 && step <= 2)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test('ground that lies wholly under deep water has no patches', () => {
  expect(patchesOf(flat(-6), 0, 0, 2)).toEqual([]);
});

test('the patch under the eye comes first, with the range of its heights', () => {
  const field = flat(2);
  field.heights[(CELLS / 2 - 20) * (CELLS + 1) + CELLS / 2 + 43] = 9;
  expect(patchesOf(field, 43, -20, 2)[0]).toEqual({ x: 40, z: -24, widthMetres: PATCH_CELLS, low: 2, high: 9 });
});
