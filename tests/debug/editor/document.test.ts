import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValue } from '../../../src/debug/editor/document/json.ts';
import { LevelDocument } from '../../../src/debug/editor/document/level-document.ts';
import { lineWidthOf, Source } from '../../../src/debug/editor/document/source.ts';
import { add, move, remove, turn } from '../../../src/debug/editor/model/edits.ts';
import { withField } from '../../../src/debug/editor/model/schema.ts';
import { newLevelText, TEMPLATES } from '../../../src/debug/editor/model/templates.ts';
import { thingsOf } from '../../../src/debug/editor/model/things.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { edits, named, open, perform, textOf } from './support.ts';

const level = fc.constantFrom('arena', 'wind-shrine', 'fire-shrine');
const linesOnlyIn = (text, other) => text.split('\n').filter((line) => !other.split('\n').includes(line));

describe('the text of an edited level', () => {
  test('says what the data says, and comes back byte for byte with undo and redo', () => {
    fc.assert(
      fc.property(level, edits, (name, steps) => {
        const doc = perform(open(name), steps);
        const edited = doc.text.value;
        expect(JSON.parse(edited)).toEqual(doc.data.value);
        while (doc.undoable.value) doc.undo();
        expect(doc.text.value).toBe(textOf(name));
        expect(doc.isDirty.value).toBe(false);
        while (doc.redoable.value) doc.redo();
        expect(doc.text.value).toBe(edited);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('keeps the spelling of every thing that was not touched', () => {
    fc.assert(
      fc.property(level, edits, (name, steps) => {
        // No printer would write these, so they last only by being copied.
        const doc = new LevelDocument(name, textOf(name).replace(/"at": \[(-?\d+),/g, '"at": [$1.0,'));
        const before = new Set(thingsOf(doc.data.value).map(({ value }) => value));
        const text = perform(doc, steps).text.value.replace(/\s+/g, '');
        const untouched = thingsOf(doc.data.value).filter(({ value }) => before.has(value));
        expect(untouched.length).toBeGreaterThan(20);
        for (const { value } of untouched)
          expect(text).toContain(
            JSON.stringify(value)
              .replace(/"at":\[(-?\d+),/g, '"at":[$1.0,')
              .replace(/\s+/g, ''),
          );
      }),
      { seed: 2, numRuns: 15 },
    );
  });

  const folder = scratchFolder();

  test('is what Biome would write', () => {
    const samples = (names, numRuns) =>
      fc
        .sample(fc.tuple(names, edits), { seed: 3, numRuns })
        .map(([name, steps]) => [name, perform(open(name), steps).text.value]);
    const fresh = Object.keys(TEMPLATES).map((template) => ['fresh', newLevelText('fresh', template)]);
    const texts = [...samples(level, 60), ...samples(fc.constant('island'), 3), ...fresh];
    const overrides = [{ includes: ['levels/island-*'], formatter: { lineWidth: lineWidthOf('levels/island.json') } }];
    const { formatter } = JSON.parse(readFileSync('biome.json', 'utf8'));
    writeFileSync(join(folder, 'biome.json'), JSON.stringify({ formatter, overrides }));
    mkdirSync(join(folder, 'levels'));
    for (const [index, [name, text]] of texts.entries())
      writeFileSync(join(folder, `levels/${name}-${index}.json`), text);
    const biome = resolve('node_modules/@biomejs/biome/bin/biome');
    writeFileSync(join(folder, 'levels/untidy.json'), '{"a":1}');
    spawnSync(process.execPath, [biome, 'format', '--write', 'levels'], { cwd: folder });
    const formatted = (name) => readFileSync(join(folder, `levels/${name}.json`), 'utf8');
    const results = [formatted('untidy'), ...texts.map(([name], index) => formatted(`${name}-${index}`))];
    expect(results).toEqual(['{ "a": 1 }\n', ...texts.map(([, text]) => text)]);
  });

  test('differs by one line when one thing on the island is moved and turned', () => {
    const doc = open('island');
    const moved = move(doc.data.value, [named(doc.data.value, 'meadow-ore-1')], [1.5, -2]);
    doc.commit('Edit', turn(moved, [named(moved, 'meadow-ore-1')], 15));
    const { at, yawDegrees } = named(open('island').data.value, 'meadow-ore-1').value;
    expect(linesOnlyIn(doc.text.value, textOf('island'))).toEqual([
      expect.stringContaining(
        `"id": "meadow-ore-1", "at": [${at[0] + 1.5}, ${at[1] - 2}], "yawDegrees": ${yawDegrees + 15},`,
      ),
    ]);
  });

  test('is the file again once what was placed is deleted, with no empty list left over', () => {
    const doc = open('descent');
    doc.commit('Place', add(doc.data.value, 'node', { id: 'spot', at: [1, 2] }).level);
    expect(doc.text.value).toContain('  "village": { "nodes": [{ "id": "spot", "at": [1, 2] }] }');
    doc.commit('Delete', remove(doc.data.value, [named(doc.data.value, 'spot')]));
    expect(doc.text.value).toBe(textOf('descent'));
  });

  test('keeps a byte order mark, CRLF, blank lines, indents and `$schema`', () => {
    const text = '\uFEFF{\r\n\t"$schema": "x",\r\n\r\n\t"a": 1.50,\r\n\t"b": [1e2, 2]\r\n}\r\n';
    const source = new Source(text, 120);
    expect(source.write(withValue(source.data, ['b', 1], 3))).toBe(text.replace('2]', '3]'));
  });
});

describe('when the file changes on disk', () => {
  const retitled = textOf('arena').replace('The Proving Ground', 'Theirs');
  const edited = () => {
    const doc = open('arena');
    doc.commit('Edit', withField(doc.data.value, ['climate'], 'stormy'));
    doc.noticeFile(retitled);
    return doc;
  };

  test('a level without edits follows it', () => {
    const doc = open('arena');
    doc.noticeFile(retitled);
    expect([doc.text.value, doc.isDirty.value, doc.rivalText.value]).toEqual([retitled, false, null]);
  });

  test.each([
    ['merge', 'Theirs', 'stormy'],
    ['mine', 'The Proving Ground', 'stormy'],
    ['theirs', 'Theirs', undefined],
  ])('edits wait for a choice: %s', (choice, title, climate) => {
    const doc = edited();
    expect([doc.rivalText.value, doc.data.value.climate]).toEqual([retitled, 'stormy']);
    doc.resolve(choice);
    expect([doc.data.value.title, doc.data.value.climate, doc.savedText.value]).toEqual([title, climate, retitled]);
  });

  test('a merge keeps what each side added, moved and deleted in one list', () => {
    const edit = (doc, deleted, id, field) => {
      let level = remove(doc.data.value, [named(doc.data.value, deleted)]);
      level = withField(level, [...named(level, 'gate').path, field], 9);
      doc.commit('Edit', add(level, 'structure', { kind: 'well', id, at: [0, 0] }).level);
      return doc;
    };
    const mine = edit(open('arena'), 'court', 'mine', 'spanMetres');
    mine.noticeFile(edit(open('arena'), 'court-column-1', 'theirs', 'heightMetres').text.value);
    mine.resolve('merge');
    const found = (id) => named(mine.data.value, id)?.value;
    expect(['court', 'court-column-1', 'mine', 'theirs'].map((id) => Boolean(found(id)))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(found('gate')).toMatchObject({ spanMetres: 9, heightMetres: 9 });
    expect(linesOnlyIn(mine.text.value, mine.savedText.value).length).toBeLessThanOrEqual(3);
  });
});
