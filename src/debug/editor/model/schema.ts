import { z } from 'zod';
import { levelSchema } from '../../../content/level.ts';
import { clamp } from '../../../core/maths.ts';
import {
  isObject,
  isSame,
  type Json,
  type JsonObject,
  type Path,
  succeed,
  valueAt,
  withValue,
} from '../document/json.ts';

/** The part of JSON Schema that a level's schema comes to. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean' | 'null';
  description?: string;
  default?: Json;
  const?: Json;
  enum?: Json[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  prefixItems?: Schema[];
  items?: Schema | false;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  multipleOf?: number;
  maxLength?: number;
}

/** A level as it is written, with its defaults left out. */
export const LEVEL_SCHEMA = z.toJSONSchema(levelSchema, { io: 'input' }) as Schema;

const STEPS_PER_UNIT = 100;

/** The values that a schema allows, if it lists them. */
export function optionsOf(schema: Schema): Json[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  if (schema.type === 'boolean') return [true, false];
  return schema.enum ?? schema.anyOf?.flatMap((part) => optionsOf(part) ?? []);
}

/** The kinds of a union that is told apart by `kind`. */
export function kindsOf({ oneOf = [] }: Schema): string[] {
  return oneOf.flatMap(({ properties }) => optionsOf(properties?.kind ?? {}) as string[]);
}

/** The member of a union that a value belongs to. Any other schema is its own. */
export function variantOf(schema: Schema, value: Json | undefined): Schema {
  if (!schema.oneOf) return schema;
  const kind = valueAt(value, ['kind']) as string;
  const isOwn = ({ properties }: Schema): unknown =>
    properties?.kind.const === kind || properties?.kind.enum?.includes(kind);
  return schema.oneOf.find(isOwn) ?? schema.oneOf[0];
}

export function childOf(schema: Schema, value: Json | undefined, key: string | number): Schema {
  const { properties, additionalProperties, prefixItems, items } = variantOf(schema, value);
  return (typeof key === 'number' ? (prefixItems?.[key] ?? items) : (properties?.[key] ?? additionalProperties)) || {};
}

export function schemaAt(level: JsonObject, path: Path): Schema {
  let schema = LEVEL_SCHEMA;
  let value: Json | undefined = level;
  for (const key of path) {
    schema = childOf(schema, value, key);
    value = valueAt(value, [key]);
  }
  return schema;
}

/** A number as a file should hold it: to two places or whole, and within its bounds. */
export function fit(schema: Schema, value: number): number {
  const step = schema.multipleOf ?? (schema.type === 'integer' ? 1 : 0);
  const rounded = step ? Math.round(value / step) * step : Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
  const least = schema.minimum ?? (schema.exclusiveMinimum ?? -Infinity) + (step || 1 / STEPS_PER_UNIT);
  // Adding zero turns -0 into 0.
  return clamp(rounded, least, schema.maximum ?? Infinity) + 0;
}

/** Gives the first value of a field, or leaves it to the schema. */
export type Suggest = (path: Path, schema: Schema) => Json | undefined;

/** The least that a schema will take. `given` fields are kept, where it has them. */
export function blankOf(schema: Schema, path: Path, suggest: Suggest, given: JsonObject = {}): Json {
  const own = variantOf(schema, given);
  const part = (key: string | number): Json => blankOf(childOf(own, given, key), [...path, key], suggest);
  if (own.type === 'object') {
    const keys = Object.keys(own.properties ?? {}).filter((key) => key in given || own.required?.includes(key));
    return Object.fromEntries(keys.map((key) => [key, given[key] ?? part(key)]));
  }
  const suggested = suggest(path, own);
  if (own.type === 'number' || own.type === 'integer') return fit(own, (suggested as number | undefined) ?? 0);
  if (suggested !== undefined) return suggested;
  if (own.type !== 'array') return optionsOf(own)?.[0] ?? '';
  return Array.from({ length: own.prefixItems?.length ?? own.minItems ?? 0 }, (_, index) => part(index));
}

/**
 * A copy of a level with a field set or removed, written as a person would: a new field stands where the schema has it,
 * and one that comes back to its default is left out.
 */
export function withField(level: JsonObject, path: Path, value: Json | undefined): JsonObject {
  return put(level, LEVEL_SCHEMA, path, value) as JsonObject;
}

/** The same for a number, which is first fitted to its field. */
export function withMeasure(level: JsonObject, path: Path, value: number): JsonObject {
  return withField(level, path, fit(schemaAt(level, path), value));
}

function put(holder: Json | undefined, schema: Schema, path: Path, value: Json | undefined): Json | undefined {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const held = holder ?? schema.default;
  const child = childOf(schema, held, key);
  const before = valueAt(held, [key]);
  const after = put(before, child, rest, value);
  if (isSame(after, before)) return holder;
  const edited = withValue(held, [key], isSame(after, child.default) ? undefined : after);
  const order = Object.keys(variantOf(schema, held).properties ?? {});
  return before === undefined && isObject(edited) && key in edited ? inOrder(edited, `${key}`, order) : edited;
}

/** Moves a key to just after the last of those that come before it in `order`. */
function inOrder(object: JsonObject, key: string, order: string[]): JsonObject {
  if (!order.includes(key)) return object;
  const others = Object.keys(object).filter((other) => other !== key);
  const place = others.findLastIndex((other) => order.indexOf(other) < order.indexOf(key)) + 1;
  return succeed(object, Object.fromEntries(others.toSpliced(place, 0, key).map((name) => [name, object[name]])));
}
