import { expect, test } from 'vitest';
import { ContentError } from '../../src/content/problems.ts';
import { Button } from '../../src/sim/intent.ts';
import { readRecording, replay } from '../../src/sim/replay.ts';
import { run, spawn, startGame } from '../support/game.ts';
import { damagedBytes, expectPlayable, fuzz, mutated, unlessRefused } from './support.ts';

const game = await startGame();
const { id } = spawn(game, 'mushroom', 0, 3);
run(game, 10, { moveZ: 1, pressed: Button.attack, lockId: id });
const commands = [
  { type: 'hit', id, element: 'water', gauge: 1, damage: 5 },
  { type: 'teleport', x: 2, z: 1 },
  { type: 'spawn', kind: 'cactus', x: 4, z: 4, level: 3, elite: true },
  { type: 'time', hours: 20 },
  { type: 'grant', reward: { coins: 5, experience: 50, items: { potion: 2 } } },
  { type: 'recruit', kind: 'mage' },
  { type: 'energy', amount: 50 },
  { type: 'ping', x: 20, z: 5 },
];
for (const command of commands) game.run(command);
run(game, 55, { moveX: 0.5, element: 'fire' });
const text = game.recording();

const read = (bytes) =>
  unlessRefused(
    () => readRecording(bytes, 'run.json', game.buildId),
    (error) => error instanceof ContentError,
  );
const stopsInWords = (error) =>
  /^(The hash differs|The replay differs|commands\[\d+\], at tick \d+, was refused)/.test(error.message);

/** Whether it played to its end. Wherever it stopped, the game must be able to go on. */
async function watch(recording) {
  game.restore({ ...recording, level: game.level.name });
  const hasEnded = (await unlessRefused(() => replay(game, recording), stopsInWords)) !== null;
  expectPlayable(game);
  return hasEnded;
}

test('a recording with damaged bytes is refused in words, or plays', async () => {
  expect(await watch(await read(Buffer.from(text)))).toBe(true);
  await fuzz(150, damagedBytes(text), async (bytes) => {
    const recording = await read(bytes);
    if (recording) await watch(recording);
  });
});

test('a recording with other fields is refused in words, or plays until it says where it differs', async () => {
  let watched = 0;
  await fuzz(120, mutated(JSON.parse(text)), async ({ data }) => {
    const recording = await read(Buffer.from(JSON.stringify(data)));
    if (!recording) return;
    await watch(recording);
    watched += 1;
  });
  expect(watched).toBeGreaterThan(15);
});
