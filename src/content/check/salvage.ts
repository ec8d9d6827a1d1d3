import { z } from 'zod';
import { clamp } from '../../core/maths.ts';
import { type Issue, judge, keyMeant } from '../issues.ts';
import type { Path } from '../problems.ts';
import { nearest } from '../unknown.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Makes a value of a schema's shape from data that the schema refuses, so that the rest of a faulty file can still be
 * checked and named from other files. What is sound is kept where it was, and what is not gets a stand-in.
 */
export class Salvage {
  /** The rules that the schema never came to, for the faults in their fields. */
  readonly brokenRules: Issue[] = [];

  of(schema: z.core.$ZodType, data: unknown, path: Path = []): unknown {
    const result = z.safeParse(schema, data, { jitless: true });
    if (result.success) return result.data;
    const value = this.rebuild(schema as z.core.$ZodTypes, data, path);
    this.applyRules(schema, value, path);
    return value;
  }

  private rebuild(schema: z.core.$ZodTypes, data: unknown, path: Path): unknown {
    const { def } = schema._zod;
    const list: unknown[] = Array.isArray(data) ? data : [];
    const fields = isFields(data) ? data : {};
    switch (def.type) {
      case 'object':
        return this.ofFields(def.shape, fields, path);
      case 'record':
        return this.ofRecord(def, fields, path);
      case 'array':
        if (list.length === 0 && z.safeParse(schema, []).success) return [];
        return (list.length > 0 ? list : [undefined]).map((each, at) => this.of(def.element, each, [...path, at]));
      case 'tuple':
        return def.items.map((item, at) => this.of(item, list[at], [...path, at]));
      case 'union':
        return this.of(optionFor(def, fields), data, path);
      case 'pipe': {
        const value = this.of(def.in, data, path);
        return z.safeParse(def.out, value).data ?? value;
      }
      case 'optional':
      case 'nullable':
      case 'default':
      case 'prefault':
        return this.of(def.innerType, data, path);
      default:
        return standIn(schema, data);
    }
  }

  private ofFields(shape: z.core.$ZodShape, given: Fields, path: Path): Fields {
    const keys = Object.keys(shape);
    const strays = Object.keys(given).filter((key) => !Object.hasOwn(shape, key));
    const meant = new Map(strays.map((key) => [keyMeant(key, keys, given), given[key]]));
    const entries = keys.map((key) => [key, this.of(shape[key], given[key] ?? meant.get(key), [...path, key])]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  private ofRecord({ keyType, valueType }: z.core.$ZodRecordDef, given: Fields, path: Path): Fields {
    const needed = [...(keyType._zod.values ?? [])].map(String);
    const keys = needed.length > 0 ? needed : Object.keys(given);
    return this.ofFields(Object.fromEntries(keys.map((key) => [key, valueType])), given, path);
  }

  private applyRules(schema: z.core.$ZodType, value: unknown, path: Path): void {
    const rules = schema._zod.def.checks?.filter(({ _zod: { def } }) => def.check === 'custom' && !def.when) ?? [];
    if (rules.length === 0) return;
    const { issues = [] } = judge(z.any().check(...(rules as z.core.$ZodCheck<unknown>[])), value);
    for (const issue of issues) this.brokenRules.push({ ...issue, path: [...path, ...issue.path] });
  }
}

/** The option whose kind is given, or else is nearest to it. */
function optionFor(def: z.core.$ZodUnionDef, given: Fields): z.core.$ZodType {
  if (!('discriminator' in def)) return def.options[0];
  const key = def.discriminator as string;
  const byKind = new Map(
    def.options.flatMap((option) => [...(option._zod.propValues?.[key] ?? [])].map((kind) => [String(kind), option])),
  );
  const kind = wordOf(given[key]);
  return byKind.get(kind) ?? byKind.get(nearest(kind, byKind.keys()) ?? '') ?? def.options[0];
}

const wordOf = (data: unknown): string => (typeof data === 'string' ? data : '');

function standIn(schema: z.core.$ZodTypes, data: unknown): unknown {
  if (schema instanceof z.ZodNumber) {
    const number = typeof data === 'number' || typeof data === 'string' ? Number(data) : 1;
    const finite = Number.isFinite(number) ? number : 1;
    return clamp(schema.isInt ? Math.round(finite) : finite, schema.minValue ?? -Infinity, schema.maxValue ?? Infinity);
  }
  if (schema instanceof z.ZodBoolean) return data === 'true';
  const choices = [...(schema._zod.values ?? [])].map(String);
  return choices.length > 0 ? (nearest(wordOf(data), choices) ?? choices[0]) : wordOf(data);
}
