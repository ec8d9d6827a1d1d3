import { expect, test } from 'vitest';
import { loadLevel } from '../../src/content/load.ts';
import { shippedResources } from '../support/content.ts';

const replacing = (from, to) => (bytes) => Buffer.from(Buffer.from(bytes).toString().replace(from, to));

test.each([
  ['levels', replacing('"sizeMetres"', '"sizeMeters"'), 'its field landscape.sizeMetres is wrong or missing'],
  ['levels', replacing('{', '<'), 'it is not valid JSON'],
  ['solids', replacing('"columns"', '"colunms"'), 'it is not laid out as it should be'],
  ['heights', (bytes) => bytes.fill(0, 0, 4), 'it is not laid out as it should be'],
])('damaged %s are refused in one plain sentence', async (folder, damage, cause) => {
  const sound = shippedResources();
  const load = (key) => sound.load(key, '').then((bytes) => (key === `${folder}/arena` ? damage(bytes) : bytes));
  const { problems } = await loadLevel({ ...sound, load }, 'arena', 'The save').catch((error) => error);
  expect(problems).toEqual([expect.stringMatching(`^[^\\n]+ "${folder}/arena", which is damaged: ${cause}\\.$`)]);
});
