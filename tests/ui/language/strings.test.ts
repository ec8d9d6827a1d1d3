import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import phrases from '../../../assets/strings/phrases/ko.json';
import { ENGLISH } from '../../../src/content/strings.ts';
import { filesIn } from '../../../tools/bake/sources.ts';

const STRINGS = 'assets/strings';
/** Names, units, keys and buttons, which Korean writes in Latin letters too. */
const LATIN_IN_KOREAN = /^(Lv|m|MB|Fivefold|English|WebGL|iPhone|iPad|Safari|Esc|[A-Z])$/;

const read = (path) => readFileSync(path, 'utf8');
const filesLike = (folder, ending) => filesIn(folder).filter((file) => ending.test(file));
const placeholdersOf = (words) => [...new Set(words.match(/\{\w+\}/g))].sort();
const latinIn = (words) =>
  (words.replace(/\{\w+\}/g, '').match(/[a-z]+/gi) ?? []).filter((word) => !LATIN_IN_KOREAN.test(word));
const sources = filesLike('src', /\.tsx?$/).map(read);

/** The names and signs anywhere in a level or a species. */
function wordsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    ['title', 'text', 'name'].includes(field) && /^[A-Z]/.test(inner) ? [inner] : wordsIn(inner),
  );
}
const written = [...filesLike('levels', /\.json$/), ...filesLike('assets/data/species', /\.json$/)].map((file) => ({
  file,
  words: wordsIn(parse(read(file))),
}));

// A builder's own file needs no Korean. One that has some must have all.
describe.each(readdirSync(STRINGS).filter((file) => file.endsWith('ko.json')))('%s', (file) => {
  const korean = JSON.parse(read(join(STRINGS, file)));
  const english = JSON.parse(read(join(STRINGS, file.replace(/ko\.json$/, 'en.json'))));
  const each = (table, of) => Object.fromEntries(Object.entries(table).map(([key, words]) => [key, of(words)]));

  test('has the keys and placeholders of the English', () => {
    expect(each(korean, placeholdersOf)).toEqual(each(english, placeholdersOf));
  });

  test('has no English left, and no particle fixed after a placeholder', () => {
    const faults = Object.entries(korean).filter(
      ([key, words]) =>
        (!key.startsWith('credits.') && latinIn(words).length > 0) ||
        /\}’?([이가을를은는과와로]|으로)( |$)/.test(words),
    );
    expect(faults).toEqual([]);
  });
});

test('no key is in two files', () => {
  const keys = filesLike(STRINGS, /\ben\.json$/).flatMap((file) => Object.keys(JSON.parse(read(file))));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every key that the code spells out has a string', () => {
  const calls = sources.flatMap((source) => [...source.matchAll(/\b(?:text|cover\.\w+)\(([^)]*)/g)]);
  const keys = calls.flatMap(([, given]) => [...given.matchAll(/'(\w+\.[\w.-]+)'/g)].map(([, key]) => key));
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !(key in ENGLISH.strings))).toEqual([]);
});

test('a level or a boss whose name is translated has all its words translated', () => {
  const begun = written.filter(({ words }) => words[0] in phrases);
  expect(begun.length).toBeGreaterThan(10);
  expect(
    begun.flatMap(({ file, words }) => words.flatMap((each) => (each in phrases ? [] : `${file}: ${each}`))),
  ).toEqual([]);
});

test('every phrase is still said somewhere, and fills in only what its English has', () => {
  const said = [...sources, ...written.flatMap(({ words }) => words), 'Failed to fetch'].join('\n');
  const isSaid = (phrase) => phrase.split(/\{\w+\}/).every((piece) => said.includes(piece));
  expect(Object.keys(phrases).filter((phrase) => !isSaid(phrase))).toEqual([]);
  for (const [english, korean] of Object.entries(phrases)) {
    expect(placeholdersOf(english)).toEqual(expect.arrayContaining(placeholdersOf(korean)));
    expect(latinIn(korean)).toEqual([]);
  }
});
