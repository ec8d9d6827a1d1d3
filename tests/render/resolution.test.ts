import { expect, test } from 'vitest';
import { ResolutionGovernor } from '../../src/render/resolution.ts';

const INTERVAL = 1000 / 60;

/** Runs frames on a device whose frames are late above some scale, and returns the scale of each. */
function play(governor, frames, affordableScale) {
  return Array.from({ length: frames }, () => {
    governor.report(governor.scale > affordableScale ? INTERVAL * 2 : INTERVAL, INTERVAL);
    return governor.scale;
  });
}

test('a device that keeps up stays at full resolution through hitches and a hidden tab', () => {
  const governor = new ResolutionGovernor();
  for (let frame = 0; frame < 2000; frame++) governor.report(frame % 20 === 0 ? 80 : INTERVAL, INTERVAL);
  for (let frame = 0; frame < 200; frame++) governor.report(frame % 3 === 0 ? INTERVAL : 5000, INTERVAL);
  expect(governor.scale).toBe(1);
});

test('a slow device settles on what it can afford, and seldom tries for more', () => {
  const scales = play(new ResolutionGovernor(), 60 * 300, 0.75);
  expect(scales[120]).toBeLessThanOrEqual(0.75);
  expect(Math.min(...scales)).toBeGreaterThan(0.7);
  expect(scales.filter((scale) => scale > 0.75).length / scales.length).toBeLessThan(0.03);
});

test('resolution has a floor, and comes back when the load goes', () => {
  const governor = new ResolutionGovernor();
  expect(play(governor, 1000, 0).at(-1)).toBeGreaterThan(0.5);
  expect(play(governor, 1200, 1).at(-1)).toBe(1);
});

test.each([100, 400, 3000])('a device that takes %i ms a frame is soon at the lowest resolution', (milliseconds) => {
  const governor = new ResolutionGovernor();
  for (let frame = 0; frame < Math.max(4, 1500 / milliseconds); frame++) governor.report(milliseconds, INTERVAL);
  expect(governor.scale).toBe(0.6);
});
