import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../src/content/check/level.ts';
import { decodeHeightfield, encodeHeightfield } from '../../src/content/heightfield.ts';
import { loadContent, loadLevel } from '../../src/content/load.ts';
import { decodeNavmesh, encodeNavmesh, packNavmesh } from '../../src/content/navmesh.ts';
import { parseFile } from '../../src/content/parse.ts';
import { speciesSchema } from '../../src/content/species.ts';
import { modifierSchema } from '../../src/content/stats.ts';
import { bakedResources, readResult } from '../../tools/bake/store.ts';
import { editedFile, shippedSurroundings } from '../support/content.ts';

const check = (property, numRuns = 100) => fc.assert(property, { seed: 1, numRuns });
const arena = readFileSync('levels/arena.json', 'utf8');
const surroundings = await shippedSurroundings();
const read = (text) => readLevel(text, 'mine.json', surroundings);
const edited = (change) => editedFile('levels/arena.json', change);

describe('a level file', () => {
  test.each([
    ['a BOM', `\uFEFF${arena}`],
    ['CRLF', arena.replaceAll('\n', '\r\n')],
    ['a $schema', JSON.stringify({ $schema: '../schemas/level.schema.json', ...JSON.parse(arena) })],
    ['tabs', JSON.stringify(JSON.parse(arena), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(arena))],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(arena));
  });

  test.each([
    ['', /^mine\.json:1:1: not valid JSON/],
    ['{\n  "title": "x"\n  "start": 1 }', /^mine\.json:3:3: not valid JSON: comma expected at the end of line 2$/m],
    ['{\n  "title": "x",\n}', /^mine\.json:2:15: not valid JSON: no comma may follow the last entry$/m],
    ['{\n  "a": { "b": 1,\n  "c": 2\n}', /^mine\.json:2:8: not valid JSON: this { is not closed/],
    ['{\n  // note\n}', /^mine\.json:2:3: not valid JSON: it may have no comments$/m],
    ['{\n  “title”: 1 }', /^mine\.json:2:3: not valid JSON: “title” is not understood; .* straight double quotes$/],
    ['{\r\n"a": [1,\r\n}', /^mine\.json:3:1: not valid JSON: value expected$/],
    ['{ "title": "a", "title": "b" }', /^mine\.json:1:17: "title" is given twice$/m],
    ['['.repeat(100_000), /nested deeper than the limit of 64/],
    [' '.repeat(10 * 1024 * 1024 + 1), /^mine\.json: the file is over the limit of 10 MB$/],
    [
      JSON.stringify({ objects: Array(49_501).fill({}), camps: [{ members: [{ count: 500 }] }] }),
      /^mine\.json: the level has 50,001 things, over the limit of 50,000$/,
    ],
    [Buffer.from(arena, 'utf16le').fill(0xff, 0, 1), /not UTF-8/],
    [edited((level) => delete level.start), /^mine\.json:1:1: start: This field is missing$/],
    [
      edited((level) => Object.assign(level.camps[0], { radius: 1 })),
      /^mine\.json:\d+:\d+: camps\[0\]\.radius: There is no field "radius"\./,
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
  expect(() => modifierSchema.parse('Damge_Add_1')).toThrow(/no stat .+Damge.+Did you mean .+Damage/);
  expect(() => modifierSchema.parse('Damage_Plus_1')).toThrow(/no operation .+There are: Add/);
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
      expect(decodeNavmesh(encodeNavmesh(navmesh))).toEqual(packNavmesh(navmesh));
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
  await expect(loadContent(without('data/content'))).rejects.toThrow('"data/content", which does not exist');
});
