import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../src/content/elements.ts';
import { filesIn } from '../../tools/bake/sources.ts';
import { run, spawn, startGame } from '../support/game.ts';
import { readRecording, replayed } from '../support/saving.ts';

async function fight(seed = 3) {
  const game = await startGame({ seed });
  for (const x of [-2, 0, 2]) spawn(game, 'mushroom', x, 4);
  for (let i = 0; i < 20; i++) run(game, 10, { pressed: i % 4 ? 1 : 2, element: ELEMENTS[i % 5], moveX: Math.sin(i) });
  return game;
}

test('the simulation uses no arithmetic that differs between engines, and no clock', () => {
  const banned =
    /Math\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|cbrt|hypot|random)\b|[\w)] \*\* |\bDate\b|performance\./;
  const files = [...filesIn('src/sim'), ...filesIn('src/core')];
  const code = (file) => readFileSync(file, 'utf8').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => banned.test(code(file)))).toEqual([]);
});

test('the hash follows the seed and the inputs, but not a pause or what ran before', async () => {
  const [first, other, again] = [await fight(), await fight(4), await fight()];
  again.run({ type: 'pause', on: true });
  run(again, 50, { moveZ: 1 });
  expect(again.hash()).toBe(first.hash());
  expect(other.hash()).not.toBe(first.hash());
  first.state.monsters[0].position.x += 1e-9;
  expect(again.hash()).not.toBe(first.hash());
});

test('any play, with commands between ticks, replays to the same hash', async () => {
  const axis = fc.double({ min: -1, max: 1, noNaN: true });
  const place = fc.double({ min: -20, max: 20, noNaN: true });
  const wish = fc.record({
    moveX: axis,
    moveZ: axis,
    viewYaw: place,
    held: fc.nat(255),
    pressed: fc.nat(255),
    element: fc.option(fc.constantFrom(...ELEMENTS)),
  });
  const command = fc.oneof(
    fc.record({ type: fc.constant('spawn'), kind: fc.constantFrom('mushroom', 'cactus'), x: place, z: place }),
    fc.record({ type: fc.constantFrom('teleport', 'ping'), x: place, z: place }),
    fc.record({
      type: fc.constant('hit'),
      id: fc.constant(1),
      element: fc.constantFrom(...ELEMENTS),
      damage: fc.nat(600),
    }),
    fc.record({ type: fc.constantFrom('pause', 'invulnerable'), on: fc.boolean() }),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(command, fc.nat(60), wish), { minLength: 15, maxLength: 15 }),
    async (script) => {
      const game = await startGame();
      for (const [each, ticks, intent] of script) {
        game.run(each);
        run(game, ticks, intent);
      }
      expect((await replayed(game.recording())).hash()).toBe(game.hash());
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

describe('a recording', async () => {
  const text = (await fight()).recording();

  test('made after travelling starts from that visit, with the progress carried there', async () => {
    const game = await fight();
    game.state.progress.coins = 12;
    game.run({ type: 'travel', level: 'arena' });
    run(game, 70, { moveZ: 1 });
    const { state } = await replayed(game.recording());
    expect([state.tick, state.progress.coins]).toEqual([70, game.state.progress.coins]);
    expect(state.progress.coins).toBeGreaterThanOrEqual(12);
  });

  test('that was altered stops at the first hash that differs', async () => {
    const recording = JSON.parse(text);
    recording.commands.push({ tick: 70, command: { type: 'teleport', x: 5, z: 5 } });
    await expect(replayed(JSON.stringify(recording))).rejects.toThrow('The hash differs at tick 120');
  });

  test.each([
    [{ version: 2 }, 'version: This build reads recordings of version 1'],
    [{ ticks: 201 }, 'intents: These cover 200 ticks'],
    [{ hashes: [] }, 'hashes: There are 0, but the recording has 3 whole seconds'],
    [{ commands: [{ tick: 999, command: { type: 'stopReading' } }] }, 'commands[0].tick: This is out of order'],
  ])('with %o is refused', (change, message) => {
    const recording = { ...JSON.parse(text), ...change };
    expect(() => readRecording(JSON.stringify(recording))).toThrow(message);
  });
});

test.each([
  [{ type: 'spawn', kind: 'dragon', x: 0, z: 0 }, 'There is no kind "dragon". There are: archer, '],
  [{ type: 'spawn', kind: 'dummy', x: Number.NaN, z: 0 }, 'x: Invalid input'],
  [{ type: 'teleport', x: 500, z: 0 }, '500, 0 is outside arena'],
  [{ type: 'hit', id: 99 }, 'There is no actor with the id 99'],
  [{ type: 'hit', id: 1, element: 'ice' }, 'element: Invalid option'],
  [{ type: 'travel', level: 'moon' }, '"moon"'],
])('%o is refused and changes nothing', async (command, message) => {
  const game = await startGame();
  const before = game.recording();
  expect(() => game.run(command)).toThrow(message);
  expect(game.recording()).toBe(before);
});
