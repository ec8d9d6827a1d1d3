import { type Json, type JsonObject, keyOf, type Path, succeed, valueAt, withValue } from '../document/json.ts';
import { type Catalogue, suggester } from './choices.ts';
import { LISTS } from './lists.ts';
import { placesIn } from './places.ts';
import { blankOf, fit, type Schema, schemaAt, variantOf } from './schema.ts';

type Key = string | number;

const UNITS: Record<string, string> = { Metres: 'm', Degrees: '°', Ticks: 'ticks' };
/** Lists of things are reached through the scene, so the level's form leaves them out. */
const OUT_OF_FORM = new Set([
  '$schema',
  ...Object.values(LISTS).flatMap(({ path, holds }) => (holds === 'many' ? keyOf(path) : [])),
]);

/** A field's name in words, apart from its unit: `radiusMetres` is `radius` in `m`. */
export function labelOf(key: Key): { words: string; unit?: string } {
  if (typeof key === 'number') return { words: `${key + 1}` };
  const [, stem = key, unit = ''] = key.match(/^(.+)(Metres|Degrees|Ticks)$/) ?? [];
  return { words: stem.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`), unit: UNITS[unit] };
}

/** The fields of an object or a list that a form shows, and those that it offers to add. `names` are a record's keys. */
export function fieldsOf(
  schema: Schema,
  value: Json,
  path: Path,
  names: string[] = [],
): { shown: Key[]; spare: Key[] } {
  const { properties, required = [], maxItems = Infinity } = variantOf(schema, value);
  if (Array.isArray(value)) return { shown: [...value.keys()], spare: value.length < maxItems ? [value.length] : [] };
  const given = Object.keys(value as JsonObject);
  if (!properties) return { shown: given, spare: names.filter((name) => !given.includes(name)) };
  const keys = Object.keys(properties).filter((key) => {
    const holdsOnlyLists = keyOf([...path, key]) === 'village';
    return !holdsOnlyLists && !OUT_OF_FORM.has(keyOf([...path, key]));
  });
  const isShown = (key: string): boolean =>
    given.includes(key) || required.includes(key) || properties[key].default !== undefined;
  return { shown: keys.filter(isShown), spare: keys.filter((key) => !isShown(key)) };
}

/** Makes a thing another kind. It keeps the fields that the two share, and is given those that it lacks. */
export function withKind(level: JsonObject, path: Path, kind: string, catalogue: Catalogue): JsonObject {
  const before = valueAt(level, path) as JsonObject;
  const schema = schemaAt(level, path);
  if (!schema.oneOf) return withValue(level, [...path, 'kind'], kind);
  const { properties = {} } = variantOf(schema, { kind });
  const kept = Object.entries(before).map(([key, value]) => [
    key,
    typeof value === 'number' ? fit(properties[key] ?? {}, value) : value,
  ]);
  const [x, z] = placesIn(before)[0].spot;
  const suggest = suggester(level, catalogue, [x, z]);
  return withValue(
    level,
    path,
    succeed(before, blankOf(schema, path, suggest, { ...Object.fromEntries(kept), kind }) as JsonObject),
  );
}
