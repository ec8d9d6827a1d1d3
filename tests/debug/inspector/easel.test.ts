import { Color } from 'three';
import { expect, test } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { Easel } from '../../../src/debug/workbench/easel.ts';
import { Sketch } from '../../../src/debug/workbench/sketch.ts';

function dots(sketch, ...xs) {
  sketch.clear().pen(new Color());
  for (const x of xs) sketch.dot(vec3(x));
}

test('sketches share one buffer, of which only what follows a change is sent again', () => {
  const [kept, moving] = [new Sketch(), new Sketch()];
  const easel = new Easel([kept, moving]);
  const show = () => {
    easel.update();
    const { geometry } = easel.group.children.at(-1);
    const { aFrom } = geometry.attributes;
    const sent = aFrom.data.updateRanges.splice(0).reduce((sum, { count }) => sum + count / aFrom.data.stride, 0);
    return { xs: Array.from({ length: geometry.instanceCount }, (_, i) => aFrom.getX(i)), sent };
  };
  dots(kept, 1, 2);
  dots(moving, 3);
  expect(show()).toEqual({ xs: [1, 2, 3], sent: 3 });
  dots(moving, 4, 5);
  expect(show()).toEqual({ xs: [1, 2, 4, 5], sent: 2 });
  dots(kept, 6);
  expect(show()).toEqual({ xs: [6, 4, 5], sent: 3 });
  const many = Array.from({ length: 5000 }, (_, x) => x);
  dots(moving, ...many);
  expect(show()).toEqual({ xs: [6, ...many], sent: 5001 });
  expect(easel.group.children.map(({ visible }) => visible)).toEqual([false, false, true, true]);
});
