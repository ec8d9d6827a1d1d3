import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Controls } from '../../../src/input/controls.ts';
import { PadInPlay } from '../../../src/input/pad/in-play.ts';
import { makeOf, PAD_ACTIONS, PAD_BUTTONS } from '../../../src/input/pad/layout.ts';
import { PadReading } from '../../../src/input/pad/reading.ts';
import { Button } from '../../../src/sim/intent.ts';

function holdPad() {
  const controls = new Controls('pad');
  controls.suspend(false);
  const [reading, inPlay, heard] = [new PadReading(), new PadInPlay(controls), []];
  controls.events.onAny((event) => heard.push(event.name ?? event.type));
  /** Holds the pad so for some ticks, and returns what was pressed. */
  function hold(values = {}, axes = [0, 0, 0, 0], ticks = 1) {
    const buttons = PAD_BUTTONS.map((name) => ({ value: values[name] ?? 0, pressed: values[name] > 0 }));
    for (let i = 0; i < ticks; i++) {
      reading.read({ buttons, axes });
      inPlay.obey(reading);
      inPlay.tick();
    }
    return controls.takePresses();
  }
  return { controls, hold, heard };
}

test.each(Object.entries(PAD_ACTIONS))('%s is pressed once, and held, by %s', (action, button) => {
  const { controls, hold } = holdPad();
  expect(hold({ [button]: 1 })).toBe(Button[action]);
  expect([hold({ [button]: 1 }), controls.held]).toEqual([0, Button[action]]);
  expect([hold(), controls.held]).toEqual([0, 0]);
});

test('a trigger that trembles about its threshold is one press', () => {
  const { hold } = holdPad();
  const presses = [0.15, 0.36, 0.3, 0.36, 0.25, 0.4].map((LT) => hold({ LT }));
  expect(presses).toEqual([0, Button.guard, 0, 0, 0, 0]);
});

test('a tap and a hold of one button each do only their own job', () => {
  const { hold, heard } = holdPad();
  const use = (button, ticks) => hold({ [button]: 1 }, undefined, ticks) | hold();
  expect([use('down', 5), use('down', 90)]).toEqual([Button.auto, Button.tactics]);
  expect([use('RB', 5), use('RB', 90)]).toEqual([Button.nextElement, 0]);
  expect([use('view', 5), use('view', 90)]).toEqual([0, 0]);
  expect(heard).toEqual(['wheelOpened', 'wheelClosed', 'map', 'bag']);
});

test('the stick that picks from the wheel does not turn the view until it has come home', () => {
  const { controls, hold, heard } = holdPad();
  hold({ RB: 1 }, undefined, 30);
  hold({ RB: 1 }, [0, 0, 1, 0]);
  hold({}, [0, 0, 1, 0], 5);
  expect([heard.includes('wheelTurned'), controls.lookStick.right]).toEqual([true, 0]);
  hold();
  hold({}, [0, 0, 1, 0]);
  expect(controls.lookStick.right).toBe(1);
});

test('with L3 down, the right stick zooms and does not look', () => {
  const { controls, hold } = holdPad();
  hold({ L3: 1 }, [0, 0, 0, 1]);
  expect(controls.lookStick).toEqual({ right: 0, down: 0, zoomOut: 1 });
});

test('a stick is dead near its centre, never longer than 1, and keeps its direction', () => {
  const { controls, hold } = holdPad();
  const axis = fc.double({ min: -1, max: 1, noNaN: true });
  const property = fc.property(axis, axis, (x, y) => {
    hold({}, [x, y, x, y]);
    const { stick, lookStick } = controls;
    for (const [right, down] of [
      [stick.right, -stick.forward],
      [lookStick.right, lookStick.down],
    ]) {
      expect(Math.hypot(right, down)).toBeLessThanOrEqual(Math.hypot(x, y) < 0.15 ? 0 : 1 + 1e-9);
      expect(right * y - down * x).toBeCloseTo(0);
      if (Math.hypot(x, y) > 0.25) expect(right * x + down * y).toBeGreaterThan(0);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('missing and broken axes are at rest', () => {
  const { controls, hold } = holdPad();
  hold({}, [Number.NaN, Number.POSITIVE_INFINITY]);
  expect([controls.stick.touched, controls.lookStick.right]).toEqual([false, 0]);
});

test("a pad on the desk neither drifts nor lets go of a thumb's stick", () => {
  const { controls, hold } = holdPad();
  controls.use('touch');
  Object.assign(controls.stick, { touched: true, forward: 1 });
  hold({}, [0.3, 0, 0.3, 0]);
  expect([controls.stick, controls.lookStick.right]).toEqual([{ touched: true, forward: 1, right: 0 }, 0]);
});

test('buttons held through a pause do nothing after it', () => {
  const { controls, hold } = holdPad();
  hold({ X: 1, RB: 1 });
  controls.suspend(true);
  controls.suspend(false);
  expect([hold({ X: 1, RB: 1 }), controls.held, hold()]).toEqual([0, 0, 0]);
});

test.each([
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'xbox'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'playstation'],
  ['057e-2009-Pro Controller', 'nintendo'],
])('%s has the signs of %s', (id, make) => expect(makeOf(id)).toBe(make));
