import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeHeightfield, encodeHeightfield } from '../../src/content/heightfield.ts';
import { loadContent, loadLevel, parseLevel } from '../../src/content/load.ts';
import { decodeNavmesh, encodeNavmesh } from '../../src/content/navmesh.ts';
import { parseFile } from '../../src/content/parse.ts';
import { ContentError } from '../../src/content/problems.ts';
import { speciesSchema } from '../../src/content/species.ts';
import { modifierSchema } from '../../src/content/stats.ts';
import { bakedResources, readResult } from '../../tools/bake/store.ts';

const check = (property, numRuns = 100) => fc.assert(property, { seed: 1, numRuns });
const arena = readFileSync('levels/arena.json', 'utf8');
const namesIn = (folder) => bakedResources(readResult().manifest.files).names(folder);
const read = (text) => parseLevel(Buffer.from(text), 'mine.json', ...['data/species', 'data/fighters'].map(namesIn));

function edited(change) {
  const level = JSON.parse(arena);
  change(level);
  return JSON.stringify(level, null, 2);
}

describe('a level file', () => {
  test.each([
    ['a BOM', `\uFEFF${arena}`],
    ['CRLF', arena.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(arena), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(arena))],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(arena));
  });

  test.each([
    ['', /^mine\.json:1:1: not valid JSON/],
    ['{\n  "title": "x"\n  "start": 1 }', /^mine\.json:3:3: not valid JSON: comma expected$/],
    ['{ "title": "a", "title": "b" }', /^mine\.json:1:17: "title" is given twice$/],
    ['['.repeat(100_000), /nested deeper than the limit of 64/],
    [' '.repeat(5e6), /over the limit of 4 MB/],
    [Buffer.from(arena, 'utf16le').fill(0xff, 0, 1), /not UTF-8/],
    [edited((level) => delete level.start), /^mine\.json:1:1: start: This field is missing$/],
    [
      edited((level) => Object.assign(level.camps[0], { radius: 1 })),
      /^mine\.json:\d+:\d+: camps\[0\]\.radius: There is no such field$/,
    ],
    [edited((level) => Object.assign(level.camps[1], { id: level.camps[0].id })), /camps\[1\]\.id: ".+" is used twice/],
    [
      edited((level) => Object.assign(level.objects[0], { at: [999, 0] })),
      /objects\[0\]\.at: This is outside the level/,
    ],
    [
      edited((level) => Object.assign(level.camps[0].members[0], { species: 'dragon' })),
      /no species "dragon". There are: archer, cactus/,
    ],
  ])('names the place and cause of fault %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('with any one character changed, either reads or is refused in words', () => {
    const mutation = fc.property(fc.nat(arena.length - 1), fc.constantFrom(...'"{}[],:-0e x\\\n'), (at, character) => {
      try {
        expect(read(arena.slice(0, at) + character + arena.slice(at + 1)).landscape.sizeMetres).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(ContentError);
        expect(error.message).toMatch(/^mine\.json:\d+:\d+: \S/);
      }
    });
    check(mutation, 300);
  });
});

test('a monster whose blow comes with too little warning is refused', () => {
  const cactus = JSON.parse(readFileSync('assets/data/species/cactus.json', 'utf8'));
  cactus.attacks[0].moves[1].windUpTicks = 10;
  expect(() => parseFile(Buffer.from(JSON.stringify(cactus)), 'cactus.json', speciesSchema)).toThrow(
    /attacks\[0\]\.moves\[1\]: .*24 wind-up ticks/,
  );
});

test('a modifier reads back as it was spelt, and a misspelt one says what is wrong', () => {
  check(
    fc.property(fc.integer({ min: -99_999, max: 99_999 }), (hundredths) => {
      const value = hundredths / 100;
      expect(modifierSchema.parse(`MoveSpeed_Multiply_${value}`)).toEqual({
        stat: 'moveSpeed',
        operation: 'multiply',
        value,
      });
    }),
  );
  expect(() => modifierSchema.parse('Luck_Add_1')).toThrow('the stat must be one of');
  expect(() => modifierSchema.parse('Damage_Plus_1')).toThrow('the operation must be one of');
  expect(() => modifierSchema.parse('Damage_Add_')).toThrow('must end in a number');
});

test('heights and navmeshes decode to what was encoded', () => {
  check(
    fc.property(fc.array(fc.integer({ min: -32_000, max: 32_000 }), { minLength: 18, maxLength: 18 }), (steps) => {
      const heightfield = { cells: 3, cellMetres: 2, heights: Float32Array.from(steps.slice(2), (step) => step / 64) };
      expect(decodeHeightfield(encodeHeightfield(heightfield))).toEqual(heightfield);
      const navmesh = {
        vertices: steps.map((step) => step / 4),
        polygons: [
          [3, 1, 2],
          [0, 4, 5, 1],
        ],
        raised: [0, 1],
      };
      expect(decodeNavmesh(encodeNavmesh(navmesh))).toEqual(navmesh);
    }),
  );
});

test('a missing resource is named, with who needed it', async () => {
  const { files } = readResult().manifest;
  const without = (key) => bakedResources(Object.fromEntries(Object.entries(files).filter(([each]) => each !== key)));
  await expect(loadLevel(without(''), 'moon', 'The test')).rejects.toThrow(
    /^The test needs the resource "levels\/moon".*arena, .*island, .*\.$/,
  );
  await expect(loadLevel(without('navmesh/arena'), 'arena', '')).rejects.toThrow(
    'levels/arena.json needs the resource "navmesh/arena"',
  );
  await expect(loadContent(without('data/fighters/hero'))).rejects.toThrow(
    '"data/fighters/hero", which does not exist',
  );
});
