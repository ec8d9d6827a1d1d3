import { expect, test } from 'vitest';
import { defaultSettings } from '../../src/app/settings.ts';
import { Controls } from '../../src/input/controls.ts';
import { IntentReader } from '../../src/input/intent-reader.ts';
import { LookReader } from '../../src/input/look.ts';
import { Button } from '../../src/sim/intent.ts';

function hands() {
  const controls = new Controls('keyboard');
  controls.suspend(false);
  const settings = defaultSettings({ phone: false, prefersLessMotion: false });
  const reader = new IntentReader(controls, settings);
  const view = { yaw: 0, framingTurn: 0 };
  const hero = { id: 1, state: 'idle', control: { winded: false }, rules: { guard: { pullBackDegrees: 30 } } };
  const state = { heroId: 1, characters: [hero], monsters: [] };
  const read = () => ({ ...reader.read(view, state) });
  return { controls, settings, view, hero, read };
}

const heading = ({ moveX, moveZ }) => Math.atan2(moveX, moveZ);

test('a press shorter than a tick counts once, and two count twice', () => {
  const { controls, read } = hands();
  controls.tap('nextElement');
  controls.tap('nextElement');
  controls.tap('jump');
  expect(read()).toMatchObject({ pressed: Button.nextElement | Button.jump, held: 0 });
  expect(read().pressed).toBe(Button.nextElement);
  expect(read().pressed).toBe(0);
});

test('an action stays held until its last key is up', () => {
  const { controls, read } = hands();
  controls.press('blink', 'KeyL');
  controls.press('blink', 'ShiftLeft');
  controls.release('KeyL');
  expect(read().held).toBe(Button.blink);
  controls.release('ShiftLeft');
  expect(read().held).toBe(0);
});

test('a pause lets go of everything, and nothing pressed during it is kept', () => {
  const { controls, read } = hands();
  controls.press('guard', 'KeyR');
  controls.axes.moveForward = 1;
  controls.suspend(true);
  controls.tap('attack');
  controls.pick('fire');
  controls.suspend(false);
  expect(read()).toMatchObject({ held: 0, pressed: 0, moveX: 0, moveZ: 0, element: null });
});

test('movement is relative to the view, and a diagonal is no faster', () => {
  const { controls, view, read } = hands();
  view.yaw = 1;
  Object.assign(controls.axes, { moveForward: 1, moveRight: 1 });
  const intent = read();
  expect(heading(intent)).toBeCloseTo(1 - Math.PI / 4);
  expect(Math.hypot(intent.moveX, intent.moveZ)).toBeCloseTo(1);
});

test("the view's own turn to a target is left out of a held move until it is let go", () => {
  const { controls, view, read } = hands();
  controls.axes.moveForward = 1;
  read();
  Object.assign(view, { yaw: 0.5, framingTurn: 0.5 });
  expect(heading(read())).toBeCloseTo(0);
  view.framingTurn = 0;
  controls.axes.moveForward = 0;
  read();
  controls.axes.moveForward = 1;
  expect(heading(read())).toBeCloseTo(0.5);
});

test.each([
  ['straight on flies where the view looks', 'moveForward', 0.5],
  ['a side that the view has come in behind keeps its way', 'moveRight', -Math.PI / 2],
])('after the view has turned by itself, a glide held %s', (_, axis, yaw) => {
  const { controls, view, hero, read } = hands();
  controls.axes[axis] = 1;
  read();
  Object.assign(view, { yaw, framingTurn: yaw });
  read();
  view.framingTurn = 0;
  hero.state = 'glide';
  for (let tick = 0; tick < 30; tick++) read();
  expect(heading(read())).toBeCloseTo(yaw);
});

test('pulling back guards on a stick and not on keys, unless the settings say otherwise', () => {
  const { controls, settings, read } = hands();
  expect(read().pullBackGuards).toBe(false);
  settings.pullBackOnKeys = true;
  expect(read().pullBackGuards).toBe(true);
  controls.stick.touched = true;
  expect(read().pullBackGuards).toBe(true);
  settings.pullBackOnStick = false;
  expect(read().pullBackGuards).toBe(false);
});

test.each([
  ['the stick is let go', ({ controls }) => Object.assign(controls.stick, { touched: false })],
  ['she attacks', ({ controls }) => controls.tap('attack')],
  ['she is out of breath', ({ hero }) => Object.assign(hero.control, { winded: true })],
])('a sprint on the stick latches until %s', (_when, end) => {
  const rig = hands();
  const { controls, hero, read } = rig;
  Object.assign(controls.stick, { touched: true, forward: 1 });
  controls.press('blink', 'thumb');
  hero.state = 'sprint';
  read();
  controls.release('thumb');
  hero.state = 'jump';
  expect(read().held).toBe(Button.blink);
  end(rig);
  expect(read().held).toBe(0);
});

test('sensitivity and inversion apply alike to drags, keys and a pad’s stick', () => {
  const { controls, settings } = hands();
  const looks = new LookReader(controls, settings);
  const all = () => {
    controls.drag(0.1, 0.2);
    const held = [1, 0].map((keys) => {
      Object.assign(controls.axes, { lookRight: keys, lookDown: keys });
      Object.assign(controls.lookStick, { right: 1 - keys, down: 1 - keys });
      return { ...looks.heldForTick() };
    });
    return [{ ...looks.takeDragged() }, ...held];
  };
  const plain = all();
  Object.assign(settings, { sensitivity: 2, invertHorizontal: true, invertVertical: true });
  all().forEach((look, index) => {
    expect(look.yaw * look.pitch).not.toBe(0);
    expect(look.yaw).toBeCloseTo(-2 * plain[index].yaw);
    expect(look.pitch).toBeCloseTo(-2 * plain[index].pitch);
  });
});
