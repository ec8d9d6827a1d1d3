import { expect, test } from 'vitest';
import { isTap, Strokes } from '../../src/input/strokes.ts';

const at = (pointerId, clientX, more = {}) => ({ pointerId, clientX, clientY: 0, pointerType: 'touch', ...more });

test.each([
  ['a finger that rolls a little', [4, 8], {}, true],
  ['a mouse that moves as far', [4, 8], { pointerType: 'mouse' }, false],
  ['a finger that goes and comes back', [6, 0], {}, false],
  ['a cancelled touch', [], { type: 'pointercancel' }, false],
])('whether %s is a tap', (_, places, more, expected) => {
  const strokes = new Strokes();
  strokes.begin(at(1, 0, more));
  for (const x of places) strokes.move(at(1, x));
  expect(isTap(strokes.end(at(1, 0, more)))).toBe(expected);
});

test('two fingers pinch, even to nothing, and neither taps', () => {
  const strokes = new Strokes();
  strokes.begin(at(1, 0));
  strokes.begin(at(2, 100));
  expect([200, 0].map((x) => strokes.move(at(2, x)).spread)).toEqual([2, 0.1]);
  expect(isTap(strokes.end(at(1, 0)))).toBe(false);
  expect(strokes.move(at(2, 30))).toMatchObject({ partner: null, right: 30 });
});

test('a thumb on the stick joins no pinch, and spoils no tap', () => {
  const strokes = new Strokes();
  strokes.begin(at(1, 0), 'solo');
  strokes.begin(at(2, 100));
  expect([strokes.move(at(1, 50)).partner, strokes.move(at(2, 101)).partner]).toEqual([null, null]);
  expect(isTap(strokes.end(at(2, 101)))).toBe(true);
});
