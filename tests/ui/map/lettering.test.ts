import { expect, test } from 'vitest';
import { clearest, crowding } from '../../../src/ui/map/lettering.ts';

const words = (top) => ({ left: 0, top, across: 40, down: 5 });
const marker = (left, top) => ({ left, top, across: 10, down: 10 });

test('crowding is the area shared, and none for patches that only touch', () => {
  expect(crowding(words(0), [marker(0, 0), marker(45, 0), marker(0, 15)])).toBe(20 * 10 + 5 * 10);
});

test('words take the first clear place, or else the least crowded', () => {
  const places = [0, -20, 20].map(words);
  expect(clearest(places, [marker(0, 0)]).top).toBe(-20);
  expect(clearest(places, [marker(0, 0), marker(0, -20), marker(45, 20)]).top).toBe(20);
});
