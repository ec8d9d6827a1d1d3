import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { Passages } from '../../src/app/passages.ts';
import { slicesOf } from '../../src/debug/replay/activity.ts';
import { Projector } from '../../src/debug/replay/projector.ts';
import { Screening } from '../../src/debug/replay/screening.ts';
import { Button } from '../../src/sim/intent.ts';
import { readRecording } from '../../src/sim/replay.ts';
import { listen, run, spawn, startGame } from '../support/game.ts';

let text = '';
let buildId = '';
const read = (changes = {}) =>
  readRecording(Buffer.from(JSON.stringify({ ...JSON.parse(text), ...changes })), 'fight.json', buildId);

beforeAll(async () => {
  const game = await startGame({ seed: 4 });
  spawn(game, 'dummy', 0, 2);
  game.run({ type: 'give', item: 'potion', count: 3 });
  for (let i = 0; i < 6; i++) run(game, 25, { pressed: Button.attack });
  game.run({ type: 'pause', on: true });
  text = game.recording();
  buildId = game.buildId;
});

async function screen(recording) {
  const game = await startGame({ seed: 9 });
  const own = structuredClone(game.saved);
  game.restore(recording);
  return { game, own, screening: new Screening(game, recording, own) };
}

test('a recording from another build is refused for that alone', () => {
  const foreign = { buildId: 'abc', commands: [{ tick: 0, command: { type: 'somersault' } }] };
  expect(() => read(foreign)).toThrow(new RegExp(`^fight.json.*recorded on build abc and this is ${buildId}[^\\n]*$`));
});

test('a showing ends on the recorded hash, unpaused, while the game to save stays the own one', async () => {
  const recording = read();
  const { game, own, screening } = await screen(recording);
  while (screening.canAdvance) screening.advance('aloud');
  expect([screening.fault, game.hash(), game.state.paused]).toEqual([null, recording.finalHash, false]);
  expect(game.state.progress).not.toEqual(own.progress);
  expect(game.saved).toEqual(own);
  game.restore(own);
  expect(game.usher).toBeNull();
});

test('only ticks played aloud are heard', async () => {
  const heardIn = async (voice) => {
    const { game, screening } = await screen(read());
    const blows = listen(game, 'damaged');
    while (screening.canAdvance) screening.advance(voice);
    return blows.length;
  };
  expect(await heardIn('quiet')).toBe(0);
  expect(await heardIn('aloud')).toBeGreaterThan(2);
});

test('whoever watches can pause a showing, and cannot change it', async () => {
  const { game, screening } = await screen(read());
  expect(() => spawn(game, 'mushroom', 5, 5)).toThrow('A recording is playing');
  expect(() => game.run({ type: 'travel', level: 'arena' })).toThrow('A recording is playing');
  game.run({ type: 'pause', on: true });
  expect(screening.canAdvance).toBe(false);
  game.run({ type: 'pause', on: false });
  while (screening.canAdvance) screening.advance('quiet');
  expect([screening.fault, game.state.tick]).toEqual([null, 150]);
});

test('a showing stops where it comes to differ, and says so', async () => {
  const { game, screening } = await screen(read({ hashes: [JSON.parse(text).hashes[0], '0'] }));
  while (screening.canAdvance) screening.advance('quiet');
  expect(screening.fault).toContain('differs at tick 120');
  expect(game.state.tick).toBe(120);
});

test('if the own game will not load as the workbench closes, the tab comes back to try again', async () => {
  const game = await startGame({ seed: 9 });
  const loader = { levels: ['arena'], levelFor: (name) => name, prefetchViews: vi.fn() };
  const [cover, pauses] = [
    { closeOver() {}, lift() {} },
    { set() {}, has() {}, stopReading() {}, open() {} },
  ];
  const passages = new Passages({ game, loader, cover, pauses, buildScene() {}, fades() {} });
  const host = { game, loader, passages, pilot: {}, inspect: vi.fn() };
  const projector = new Projector({ game, host });
  await projector.load(new File([text], 'fight.json'));

  loader.prefetchViews.mockRejectedValueOnce(new Error('The scenery did not load'));
  await projector.leave();
  expect(host.inspect.mock.calls).toEqual([['replay']]);
  expect([projector.reel.value.name, game.saved.seed]).toEqual(['fight.json', 9]);
  expect(projector.problems.value).toContain('The scenery did not load');

  await projector.leave();
  expect([host.inspect.mock.calls.length, host.pilot.standIn, projector.problems.value]).toEqual([1, null, []]);
  expect(spawn(game, 'mushroom', 5, 5).kind).toBe('mushroom');
});

test("the timeline's slices agree with a count tick by tick", () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.boolean(), fc.boolean()), { maxLength: 12 });
  const agrees = (list, most) => {
    const intents = list.map(([length, moves, fights]) => [length, Number(moves), 0, 0, 0, Number(fights), 0, 0, 0]);
    const each = list.flatMap((one) => Array(one[0]).fill(one));
    const slices = slicesOf({ ticks: each.length, intents, commands: [] }, most);
    expect(slices).toHaveLength(Math.min(most, each.length));
    slices.forEach((slice, at) => {
      const own = each.filter((_, tick) => Math.floor((tick * slices.length) / each.length) === at);
      expect(slice.moving).toBeCloseTo(own.filter(([, moves]) => moves).length / own.length);
      expect(slice.fights).toBe(own.some(([, , fights]) => fights));
    });
  };
  fc.assert(fc.property(runs, fc.integer({ min: 1, max: 30 }), agrees), { seed: 1 });
});
