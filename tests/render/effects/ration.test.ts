import { expect, test } from 'vitest';
import { spray } from '../../../src/render/effects/paint/recipe.ts';
import { Ration } from '../../../src/render/effects/ration.ts';

const rationFor = (radius) => new Ration([spray('star', { size: [radius, radius], life: [1, 1] })]);
const at = (x) => ({ x, y: 0, z: 0 });

function allowedOfMany(ration, seconds) {
  return Array.from({ length: 200 }, (_, i) => ration.allows(at(i * 5), seconds)).filter(Boolean).length;
}

test('a large effect is rarer than a small one, and both come back', () => {
  const [small, large] = [rationFor(0.5), rationFor(4)];
  expect([allowedOfMany(small, 0), allowedOfMany(large, 0)]).toEqual([10, 3]);
  expect([allowedOfMany(small, 0.1), allowedOfMany(large, 0.1)]).toEqual([0, 0]);
  expect([allowedOfMany(small, 1), allowedOfMany(large, 1)]).toEqual([10, 3]);
});

test('an effect is not stacked on itself', () => {
  const ration = rationFor(1);
  expect([ration.allows(at(0), 0), ration.allows(at(0.1), 0), ration.allows(at(0), 0.15)]).toEqual([true, false, true]);
});
