import { expect, test } from 'vitest';
import { KEPT_FRAMES, Timings } from '../../../src/debug/inspector/timings.ts';

test("a frame's time is shared out among its laps, and old frames drop out", () => {
  let now = 0;
  const timings = new Timings(() => now);
  const spend = (milliseconds, side, name) => {
    now += milliseconds;
    timings.lap(side, name);
  };
  const means = () => timings.series.map(({ name, milliseconds }) => [name, timings.meanOf(milliseconds)]);
  const frame = (ticks) => {
    spend(100, 'simulation', 'stepped by hand');
    timings.begin();
    for (let tick = 0; tick < ticks; tick++) spend(1, 'simulation', 'monsters');
    spend(3, 'views', 'render');
    now += 0.5;
    timings.end(16);
  };
  frame(2);
  expect(means()).toEqual([
    ['monsters', 2],
    ['render', 3],
    ['interface', 0.5],
  ]);
  for (let i = 0; i < KEPT_FRAMES; i++) frame(0);
  expect(means()).toEqual([
    ['monsters', 0],
    ['render', 3],
    ['interface', 0.5],
  ]);
});
