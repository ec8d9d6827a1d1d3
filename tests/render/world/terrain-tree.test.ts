import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QUALITY_SETTINGS } from '../../../src/render/quality.ts';
import { buildPatches, PATCH_CELLS, selectPatches } from '../../../src/render/world/terrain-tree.ts';

const CELLS = 192;
const SIDE = CELLS / PATCH_CELLS;
const flat = (height) => ({ cells: CELLS, cellMetres: 1, heights: new Float32Array((CELLS + 1) ** 2).fill(height) });

test('patches cover the level once, and neighbours are never two levels apart', () => {
  const root = buildPatches(flat(0), -1);
  const coordinate = fc.double({ min: -130, max: 130, noNaN: true });
  const split = fc.constantFrom(...Object.values(QUALITY_SETTINGS).map((settings) => settings.terrainSplit));
  const property = fc.property(coordinate, coordinate, split, (x, z, terrainSplit) => {
    const widths = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => []));
    selectPatches(root, { eye: new Vector3(x, 0, z), seesBlock: () => true }, terrainSplit, (patch) => {
      const [column, row] = [patch.x, patch.z].map((metres) => (metres + CELLS / 2) / PATCH_CELLS);
      const span = patch.widthMetres / PATCH_CELLS;
      for (const line of widths.slice(row, row + span))
        for (const cell of line.slice(column, column + span)) cell.push(span);
    });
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
  expect(buildPatches(flat(-6), -1)).toBeUndefined();
});
