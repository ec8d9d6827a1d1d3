import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checksumOf } from '../../src/save/checksum.ts';
import { SaveError } from '../../src/save/error.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { startGame } from '../support/game.ts';
import { damagedBytes, expectPlayable, fuzz, mutated, unlessRefused } from './support.ts';

const FOLDER = 'tests/save/fixtures';
const [fullest] = readdirSync(FOLDER)
  .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'))
  .sort((a, b) => b.length - a.length);
const read = (text) =>
  unlessRefused(
    () => readSave(text),
    (error) => error instanceof SaveError,
  );

test('a save with damaged bytes is refused in words, or reads as it did', () =>
  fuzz(200, damagedBytes(fullest), async (bytes) => {
    const saved = await read(bytes.toString());
    if (saved) expect(saved).toEqual(readSave(fullest));
  }));

test('a save with other fields and a true checksum is refused in words, or plays and can be saved again', async () => {
  const game = await startGame();
  const { checksum: _, ...save } = JSON.parse(fullest);
  let played = 0;
  await fuzz(100, mutated(save), async ({ data }) => {
    const saved = await read(JSON.stringify({ ...data, checksum: checksumOf(data) >>> 0 }));
    if (!saved) return;
    game.restore({ ...saved, level: game.level.name });
    expectPlayable(game);
    expect(readSave(writeSave(game.saved)).seed).toBe(game.saved.seed);
    played += 1;
  });
  expect(played).toBeGreaterThan(20);
});
