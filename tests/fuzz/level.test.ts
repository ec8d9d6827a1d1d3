import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeLevel } from '../../src/bake/level.ts';
import { MemoryShelf } from '../../src/bake/memory-shelf.ts';
import { Store } from '../../src/bake/store.ts';
import { readLevel } from '../../src/content/check/level.ts';
import { loadLevel } from '../../src/content/load.ts';
import { ContentError } from '../../src/content/problems.ts';
import { createResources } from '../../src/content/resources.ts';
import { createGame } from '../../src/sim/game.ts';
import { readResult } from '../../tools/bake/store.ts';
import { shippedSurroundings } from '../support/content.ts';
import small from './small-level.json';
import { damagedBytes, expectPlayable, fuzz, mutated, unlessRefused } from './support.ts';

const surroundings = await shippedSurroundings();
const { content } = surroundings;
const shrine = readFileSync('levels/water-shrine.json', 'utf8');
const shelf = new MemoryShelf();
const file = 'mine.json';

const isClear = (error) =>
  error instanceof ContentError && error.problems.every((each) => /^mine\.json(:\d+:\d+)?: \S/.test(each));
const read = (source) => unlessRefused(() => readLevel(source, file, surroundings), isClear);

/** Whether the level was read and baked, as the editor does it. If so, it has been played. */
async function plays(data) {
  const bytes = Buffer.from(JSON.stringify(data));
  const level = await read(bytes);
  if (!level) return false;
  const store = new Store(shelf);
  const job = {
    name: 'mine',
    file,
    level,
    hero: content.fighters.get('hero'),
    props: content.props,
    code: readResult().edition.code,
  };
  if ((await unlessRefused(() => bakeLevel(store, job), isClear)) === null) return false;
  await store.copy('levels/mine', 'json', bytes);
  const loaded = await loadLevel(
    createResources(store.files, (path) => shelf.read(path)),
    'mine',
    'The test',
  );
  const game = await createGame({ content, level: loaded, seed: 1, buildId: '' });
  expectPlayable(game);
  game.dispose();
  return true;
}

test('a level with damaged bytes reads, or is refused with a place and a cause', () =>
  fuzz(200, damagedBytes(JSON.stringify(small, null, 1)), async (bytes) => void (await read(bytes))));

test('a shrine with other fields reads, or is refused with a place and a cause', () =>
  fuzz(60, mutated(JSON.parse(shrine)), async ({ data }) => void (await read(JSON.stringify(data)))));

test('a level with other fields is refused in words, or bakes and plays', async () => {
  expect(await plays(small)).toBe(true);
  let played = 0;
  await fuzz(60, mutated(small), async ({ data }) => {
    played += Number(await plays(data));
  });
  expect(played).toBeGreaterThan(10);
});
