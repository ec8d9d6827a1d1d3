import { afterEach, expect, test, vi } from 'vitest';
import { Haptics } from '../../src/input/haptics.ts';

const HERO = 1;
const blow = (tick, more) => ({ type: 'damaged', tick, source: 2, target: HERO, reaction: null, ...more });

function hold(device, haptics = true) {
  const [vibrate, playEffect] = [vi.fn(), vi.fn(() => Promise.reject(new Error('Not supported')))];
  vi.stubGlobal('navigator', { vibrate });
  const hands = new Haptics({ device, pad: { vibrationActuator: { playEffect } } }, { haptics });
  return (...events) => {
    for (const event of events) hands.hear(event, HERO);
    return [vibrate, playEffect].map(({ mock }) => mock.calls.length);
  };
}
afterEach(() => vi.unstubAllGlobals());

test('a blow is felt in the device that is in hand, unless the setting is off', () => {
  expect(hold('touch')(blow(0))).toEqual([1, 0]);
  expect(hold('pad')(blow(0))).toEqual([0, 1]);
  expect(hold('keyboard')(blow(0))).toEqual([0, 0]);
  expect(hold('touch', false)(blow(0))).toEqual([0, 0]);
  expect(hold('pad', false)(blow(0))).toEqual([0, 0]);
});

test('of blows that land together only a stronger one is felt', () => {
  expect(hold('pad')(blow(0), blow(1), blow(2, { stopsCamera: true }), blow(3), blow(30))).toEqual([0, 3]);
});

test("a burn and a companion's fight are not felt, nor on a phone each ordinary swing", () => {
  expect(hold('pad')(blow(0, { reaction: 'burning' }), blow(20, { target: 3 }))).toEqual([0, 0]);
  expect(hold('touch')(blow(0, { source: HERO, target: 2 }))).toEqual([0, 0]);
  expect(hold('pad')(blow(0, { source: HERO, target: 2 }))).toEqual([0, 1]);
});
