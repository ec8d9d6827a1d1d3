import { expect, test } from 'vitest';
import { Emitter } from '../../../src/core/events.ts';
import { Stack } from '../../../src/ui/screens/stack.ts';

function createStack(load = async () => ({})) {
  let screen = null;
  const host = {
    game: { events: new Emitter(), state: { activity: null } },
    screen: () => screen,
    open(name) {
      screen = name;
      stack.update();
    },
    ask: () => stack.update(),
  };
  const stack = new Stack(host, load);
  return { stack, host };
}

test('going back retraces the screens, and never loops', () => {
  const { stack, host } = createStack();
  for (const name of ['menu', 'bag', 'map', 'bag', 'map']) host.open(name);
  const steps = [1, 2, 3].map(() => {
    stack.back();
    return [host.screen(), stack.cameBackFrom];
  });
  expect(steps).toEqual([
    ['bag', 'map'],
    ['menu', 'bag'],
    [null, null],
  ]);
});

test('closing forgets the way back', () => {
  const { stack, host } = createStack();
  for (const name of ['menu', 'map', null, 'bag']) host.open(name);
  stack.back();
  expect(host.screen()).toBe(null);
});

test('a command renders an open screen again, even if it emits nothing', () => {
  const { stack, host } = createStack();
  host.open('bag');
  const before = stack.revision.value;
  stack.update();
  expect(stack.revision.value).toBe(before);
  stack.host.ask({ type: 'markSeen', keys: [] });
  expect(stack.revision.value).toBe(before + 1);
});

test('a failed fetch can be tried again, and a good one is not repeated', async () => {
  let tries = 0;
  const { stack } = createStack(() => (++tries === 1 ? Promise.reject(new Error('Offline')) : Promise.resolve({})));
  await Promise.all([stack.fetch(), stack.fetch()]);
  expect(stack.arrival.value.state).toBe('failed');
  await stack.fetch();
  await stack.fetch();
  expect([stack.arrival.value.state, tries]).toEqual(['here', 2]);
});
