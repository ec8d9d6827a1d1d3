import { expect, test } from 'vitest';
import { Emitter } from '../../src/core/events.ts';
import { FEED_LINES, Pickups } from '../../src/ui/hud/pickups.ts';

function createFeed() {
  const game = { events: new Emitter(), state: { tick: 0 } };
  const pickups = new Pickups(game);
  const gain = (item, count, source = 'drop') => game.events.emit({ type: 'itemGained', item, count, source });
  const step = () => {
    game.state.tick += 1;
    pickups.update();
    return pickups.shown.value.map(({ item, count }) => `${count} ${item}`);
  };
  return { gain, step };
}

test('more of one thing adds to its line, and a trade is not told', () => {
  const { gain, step } = createFeed();
  gain('apple', 1);
  gain('apple', 2);
  step();
  gain('apple', 4);
  gain('potion', 1, 'trade');
  expect(step()).toEqual(['7 apple']);
});

test('a hoard is told a few lines at a time, each for a second at least, and then the feed empties', () => {
  const { gain, step } = createFeed();
  const items = [...'abcdefghij'];
  for (const item of items) gain(item, 1);
  const frames = Array.from({ length: 600 }, step);
  expect(Math.max(...frames.map(({ length }) => length))).toBe(FEED_LINES);
  for (const item of items) expect(frames.filter((lines) => lines.includes(`1 ${item}`)).length).toBeGreaterThan(60);
  expect(frames.at(-1)).toEqual([]);
});
