import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Emitter } from '../../src/core/events.ts';
import { angleBetween, turnTowards, wrapAngle } from '../../src/core/maths.ts';
import { nearestInOutline, outlineArea, outlineContains } from '../../src/core/polygon.ts';
import { restore, sweep } from '../../src/core/pool.ts';
import { createRandom, nextRandom, randomInteger } from '../../src/core/random.ts';
import { changeState } from '../../src/core/state-machine.ts';
import { vec3 } from '../../src/core/vector.ts';

const check = (property) => fc.assert(property, { seed: 1 });
const real = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

test('a turn goes the short way, by no more than its step', () => {
  check(
    fc.property(real(50), real(50), fc.double({ min: 0, max: 4, noNaN: true }), (yaw, goal, step) => {
      const turned = turnTowards(yaw, goal, step);
      expect(Math.abs(turned)).toBeLessThanOrEqual(Math.PI + 1e-9);
      expect(angleBetween(turned, goal)).toBeCloseTo(Math.max(Math.abs(wrapAngle(goal - yaw)) - step, 0), 9);
    }),
  );
});

test('a random stream depends on its seed and name alone, and fills its range', () => {
  const draw = (seed, name) => nextRandom(createRandom(seed, name));
  expect(draw(1, 'combat')).toBe(draw(1, 'combat'));
  expect(new Set([draw(1, 'combat'), draw(2, 'combat'), draw(1, 'monsters')]).size).toBe(3);
  const random = createRandom(5);
  expect(new Set(Array.from({ length: 200 }, () => randomInteger(random, 1, 6)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test('the nearest point of a square is the clamped point', () => {
  const square = [vec3(-1, 0, -1), vec3(-1, 0, 1), vec3(1, 0, 1), vec3(1, 0, -1)];
  expect(outlineArea(square)).toBe(4);
  check(
    fc.property(real(3), real(3), (x, z) => {
      const nearest = nearestInOutline(vec3(), square, x, z);
      expect(nearest.x).toBeCloseTo(Math.max(-1, Math.min(1, x)), 6);
      expect(nearest.z).toBeCloseTo(Math.max(-1, Math.min(1, z)), 6);
      expect(outlineContains(square, nearest.x, nearest.z)).toBe(true);
    }),
  );
});

test('a state is left before the next is entered', () => {
  const subject = { state: 'a', stateTicks: 5 };
  const log = [];
  const note = (what) => (state) => log.push(`${what} ${state} in ${subject.state}`);
  changeState(subject, 'b', { exit: note('exit'), enter: note('enter') });
  expect([log, subject.stateTicks]).toEqual([['exit a in a', 'enter b in b'], 0]);
});

test('a listener may leave while it is being told', () => {
  const emitter = new Emitter();
  const heard = [];
  const leave = emitter.on('ping', () => {
    heard.push('once');
    leave();
  });
  emitter.on('ping', () => heard.push('always'));
  emitter.emit({ type: 'ping' });
  emitter.emit({ type: 'ping' });
  expect(heard).toEqual(['once', 'always', 'always']);
});

test('sweeping keeps the order of the rest, and restoring reuses nested objects', () => {
  const items = [1, 2, 3, 4, 5];
  sweep(items, (item) => item % 2 === 0);
  expect(items).toEqual([1, 3, 5]);
  const used = { at: { x: 9 }, ids: [1, 2], move: { clip: 'a' } };
  const { at } = used;
  expect(restore(used, { at: { x: 0 }, ids: [], move: null })).toEqual({ at: { x: 0 }, ids: [], move: null });
  expect(used.at).toBe(at);
});
