import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { filesIn } from '../../tools/bake/sources.ts';
import { jsonSchemas, KINDS, SCHEMAS_FOLDER, schemaFile } from '../../tools/schemas/index.ts';

const schemas = jsonSchemas();
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const schemaOf = (name) => schemas.get(schemaFile(name));

test('the committed schemas are current: if not, run `npm run schemas`', () => {
  const stale = [...schemas].filter(([file, json]) => JSON.stringify(read(file)) !== JSON.stringify(json));
  expect(stale.map(([file]) => file)).toEqual([]);
  expect(readdirSync(SCHEMAS_FOLDER)).toHaveLength(schemas.size);
});

test('the editor’s settings map each kind of file to its schema', () => {
  expect(read('.vscode/settings.json')['json.schemas']).toEqual(
    KINDS.map(({ name, files }) => ({ fileMatch: [`/${files}`], url: `./${schemaFile(name)}` })),
  );
});

test('every content file is of a kind, and an editor finds no fault in it', () => {
  const kinds = KINDS.map(({ name, files }) => ({
    pattern: new RegExp(`^${files.replace('/*.', '/[^/]+.').replace('**/', '(.+/)?')}$`),
    validator: z.fromJSONSchema(schemaOf(name)),
  }));
  for (const file of ['assets/data', 'assets/strings', 'levels'].flatMap(filesIn)) {
    const { validator } = kinds.find(({ pattern }) => pattern.test(file));
    expect(validator.safeParse({ $schema: 'any', ...read(file) }).error?.issues, file).toBeUndefined();
  }
});

test('a field’s hover text has its comment, unit, range and default', () => {
  expect(schemaOf('level').properties.camps.items.properties.radiusMetres.description).toBe(
    'Members stand evenly within this circle. Metres. From 0, up to 200. By default 4.',
  );
});
