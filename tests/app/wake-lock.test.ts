import { expect, test } from 'vitest';
import { WakeLock } from '../../src/app/wake-lock.ts';

function browser() {
  const locks = [];
  const source = {
    refuses: false,
    async request() {
      if (source.refuses) throw new Error('NotAllowedError');
      const lock = { released: false, release: async () => (lock.released = true) };
      locks.push(lock);
      return lock;
    },
  };
  const wakeLock = new WakeLock(source);
  async function heldAfter(...wishes) {
    for (const wish of wishes) wakeLock.want(wish);
    await new Promise(setImmediate);
    return locks.filter(({ released }) => !released).length;
  }
  return { locks, source, heldAfter };
}

test('one lock is held while it is wanted, however quickly the wish changes', async () => {
  const { heldAfter } = browser();
  expect(await heldAfter(true, false)).toBe(0);
  expect(await heldAfter(true, false, true, true)).toBe(1);
  expect(await heldAfter(true)).toBe(1);
  expect(await heldAfter(false)).toBe(0);
});

test('it is taken again after a refusal, and after the browser has let it go', async () => {
  const { locks, source, heldAfter } = browser();
  source.refuses = true;
  expect(await heldAfter(true)).toBe(0);
  source.refuses = false;
  expect(await heldAfter(true)).toBe(1);
  locks[0].released = true;
  expect(await heldAfter(true)).toBe(1);
});
