import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn } from '../../tools/bake/sources.ts';
import { checkContent } from '../../tools/check/index.ts';
import { fuzz, mutated } from './support.ts';

const files = [...filesIn('assets/data'), 'levels/island.json'];

test('with a field changed in each of many files, the content check still ends, and words each problem', () => {
  const drafts = files.map((file) => fc.option(mutated(JSON.parse(readFileSync(file, 'utf8'))), { freq: 2 }));
  return fuzz(4, fc.tuple(...drafts), async (changes) => {
    const texts = changes.flatMap((each, index) => (each ? [[files[index], JSON.stringify(each.data)]] : []));
    const problems = checkContent({ drafts: new Map(texts) }).problems();
    expect(
      problems.filter((problem) => !/^\S+\.json(:\d+:\d+)?: \S/.test(problem) || /undefined|NaN/.test(problem)),
    ).toEqual([]);
  });
});
