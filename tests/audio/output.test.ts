import { expect, test } from 'vitest';
import { Order, Orders } from '../../src/audio/orders.ts';
import { Output } from '../../src/audio/output.ts';

class Context extends EventTarget {
  state = 'suspended';
  become = async (state) => {
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  };
  resume = () => this.become('running');
  suspend = () => this.become('suspended');
  close = () => this.become('closed');
}

function setUp({ used = false, ...changes } = {}) {
  const gestures = new EventTarget();
  const page = Object.assign(new EventTarget(), { hidden: false });
  const rig = { contexts: [], sent: [], fail: null };
  const output = new Output({
    gestures,
    page,
    hasBeenUsed: () => used,
    createContext: () => rig.contexts[rig.contexts.push(new Context()) - 1],
    link: async (_, fail) => {
      rig.fail = fail;
      return { port: { postMessage: (message) => rig.sent.push(message) }, tend() {}, close() {} };
    },
    ...changes,
  });
  const orders = new Orders();
  orders.add(Order.effect, 0);
  return Object.assign(rig, {
    async gesture(type = 'keydown', counts = true) {
      used ||= counts;
      gestures.dispatchEvent(new Event(type));
      await new Promise(setImmediate);
    },
    hide(hidden) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    },
    isHeard() {
      const before = rig.sent.length;
      output.send(orders);
      return rig.sent.length > before;
    },
  });
}

test('nothing is opened or kept until a gesture that counts', async () => {
  const rig = setUp();
  rig.hide(false);
  await rig.gesture('keydown', false);
  expect(rig.isHeard()).toBe(false);
  expect(rig.contexts).toEqual([]);
  await rig.gesture('touchend');
  expect(rig.sent).toEqual([]);
  expect(rig.isHeard()).toBe(true);
});

test('a gesture made while the game was loading is enough', () => {
  expect(setUp({ used: true }).contexts).toMatchObject([{ state: 'running' }]);
});

test.each(['suspended', 'interrupted', 'closed'])('each kind of gesture brings it back from %s', async (state) => {
  const rig = setUp();
  await rig.gesture();
  for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend', 'click']) {
    await rig.contexts.at(-1).become(state);
    expect(rig.isHeard()).toBe(false);
    await rig.gesture(type);
    expect(rig.isHeard()).toBe(true);
  }
  expect(rig.contexts.filter((context) => context.state !== 'closed')).toHaveLength(1);
});

test('a hidden page is silent, even if the system starts it again', async () => {
  const rig = setUp();
  await rig.gesture();
  rig.hide(true);
  await rig.contexts[0].become('running');
  await rig.gesture();
  expect(rig.contexts[0].state).toBe('suspended');
  rig.hide(false);
  expect(rig.isHeard()).toBe(true);
});

test('after the synthesiser fails, the next gesture starts another', async () => {
  const rig = setUp();
  await rig.gesture();
  rig.fail();
  expect(rig.isHeard()).toBe(false);
  await rig.gesture();
  expect(rig.contexts).toMatchObject([{ state: 'closed' }, { state: 'running' }]);
});

test.each([
  ['no Web Audio', { createContext: () => new globalThis.AudioContext() }],
  ['a script that does not load', { link: () => Promise.reject(new Error('404')) }],
])('with %s, it stays silent and throws nothing', async (_, changes) => {
  const rig = setUp(changes);
  await rig.gesture();
  expect(rig.isHeard()).toBe(false);
});
