import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepInGrid } from '../../../src/ui/kit/grid-steps.ts';
import { nearestBox } from '../../../src/ui/kit/nearest.ts';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const grids = fc.record({
  count: fc.integer({ min: 1, max: 120 }),
  columns: fc.integer({ min: 1, max: 12 }),
  pageRows: fc.integer({ min: 1, max: 6 }),
});
const box = (left, top, width = 40, height = 40) => ({ left, top, right: left + width, bottom: top + height });

test('the arrows reach every tile of any grid, and no key leads off its end', () => {
  const reachesAll = (shape) => {
    const reached = new Set([0]);
    for (const index of reached) {
      for (const code of ARROWS) reached.add(stepInGrid(index, code, shape) ?? index);
      for (const code of ['PageUp', 'PageDown', 'Home', 'End']) {
        const next = stepInGrid(index, code, shape);
        if (!(next >= 0 && next < shape.count)) return false;
      }
    }
    return reached.size === shape.count && Math.max(...reached) === shape.count - 1;
  };
  fc.assert(fc.property(grids, reachesAll), { seed: 1 });
});

test('the arrows leave a grid at its edges, and down reaches a short last row', () => {
  const shape = { count: 7, columns: 3, pageRows: 2 };
  expect(ARROWS.map((code) => stepInGrid(0, code, shape))).toEqual([null, 1, null, 3]);
  expect(ARROWS.map((code) => stepInGrid(5, code, shape))).toEqual([4, null, 2, 6]);
  expect(ARROWS.map((code) => stepInGrid(6, code, shape))).toEqual([null, null, 3, null]);
});

test('an arrow prefers what is straight ahead to what is nearer but aside', () => {
  const boxes = [box(50, 100), box(150, 0), box(-60, 0), box(0, -200)];
  const ways = ['right', 'left', 'up', 'down'].map((direction) => nearestBox(box(0, 0), boxes, direction));
  expect(ways).toEqual([1, 2, 3, 0]);
  expect(nearestBox(box(0, 0), [box(0, 100)], 'up')).toBe(-1);
  expect(nearestBox(box(0, 0), [], 'up')).toBe(-1);
});
