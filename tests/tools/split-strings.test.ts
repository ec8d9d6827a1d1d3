import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/content/strings.ts';
import { partOf } from '../../tools/vite/split-strings.ts';

const early = partOf({ ...ENGLISH.strings }, 'early');
const late = partOf({ ...ENGLISH.strings }, 'late');

test('every string is in one part, and a quest’s goals and remarks come before its dialogue', () => {
  expect({ ...early, ...late }).toEqual({ ...ENGLISH.strings });
  expect(Object.keys(early).filter((key) => key in late)).toEqual([]);
  for (const key of ['quest.neris', 'quest.neris.clear', 'quest.neris.clear.remark']) expect(early[key]).toBeDefined();
  expect(late['quest.neris.offer.1']).toBeDefined();
});

test.each(['src/app', 'src/save', 'src/ui/hud', 'src/ui/title', 'src/ui/saves', 'src/ui/settings', 'src/render'])(
  '%s names no string that comes with the screens',
  (folder) => {
    const files = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
    const source = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('');
    expect([...source.matchAll(/'(\w+\.[\w.-]+)'/g)].map(([, key]) => key).filter((key) => key in late)).toEqual([]);
  },
);
