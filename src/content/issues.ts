import type { z } from 'zod';
import type { Complaint } from './problems.ts';
import { nearest, noSuch } from './unknown.ts';

const MISSING = 'This field is missing';
const SUGGESTION = /Did you mean "(.+)"\?$/;
const TYPE_WORDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  object: 'fields in { }',
  record: 'fields in { }',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
};

/** What a schema found. A fault of `shape` means that the field has no usable value; any other is a rule that is broken. */
export interface Issue extends Complaint {
  kind: 'shape' | 'rule';
}

/** Parses data, wording each issue for the person who wrote it. */
export function judge<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
): { value: z.output<Schema>; issues?: undefined } | { value?: undefined; issues: Issue[] } {
  // A file is read once, so compiling a parser for its schema would cost more than it saves.
  const result = schema.safeParse(data, { error: wordIssue, jitless: true });
  if (result.success) return { value: result.data };
  const issues = result.error.issues.flatMap(toIssues);
  // A misspelt field is one mistake, not an unknown field and a missing one.
  const meant = new Set(
    issues.flatMap(({ path, message, isOfKey }) =>
      isOfKey ? String([...path.slice(0, -1), SUGGESTION.exec(message)?.[1]]) : [],
    ),
  );
  return { issues: issues.filter(({ path, message }) => message !== MISSING || !meant.has(String(path))) };
}

/** The field that an unknown key most likely stands for, among those not yet given. */
export function keyMeant(key: string, known: readonly string[], given: object): string | undefined {
  return nearest(
    key,
    known.filter((each) => !Object.hasOwn(given, each)),
  );
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined && issue.code !== 'custom') return MISSING;
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${TYPE_WORDS[issue.expected] ?? issue.expected}, but this is ${shown(input)}`;
    case 'invalid_value':
      return wordChoice(input, issue.values);
    case 'invalid_union':
      return wordUnion(issue);
    case 'unrecognized_keys':
      return issue.keys.map((key) => wordKey(key, keysOf(issue.inst as z.ZodType), input as object)).join('\n');
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

function wordKey(key: string, known: readonly string[], given: object): string {
  const meant = keyMeant(key, known, given);
  return noSuch('field', key, meant ? [meant] : known);
}

function keysOf(schema: z.ZodType): string[] {
  if ('shape' in schema) return Object.keys(schema.shape as object);
  return (((schema as z.ZodRecord).keyType as z.ZodEnum).options ?? []).map(String);
}

function wordChoice(input: unknown, choices: readonly unknown[]): string {
  if (input === undefined) return MISSING;
  if (typeof input === 'string') return noSuch('option', input, choices.map(String));
  return `Expected one of ${choices.map(String).join(', ')}, but this is ${shown(input)}`;
}

function wordUnion({ input, inst, discriminator, errors }: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string {
  if (typeof discriminator === 'string') {
    const kinds = (inst as z.ZodDiscriminatedUnion)._zod.propValues[discriminator];
    return wordChoice((input as Record<string, unknown>)[discriminator], [...kinds]);
  }
  const words = errors.flat().flatMap((issue) => (issue.code === 'invalid_value' ? issue.values.map(String) : []));
  if (typeof input === 'string' && nearest(input, words)) return wordChoice(input, words);
  const forms = errors.flat().flatMap((issue) => {
    if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value));
    return issue.code === 'invalid_type' && issue.path.length === 0 ? TYPE_WORDS[issue.expected] : [];
  });
  // The right kind of value, wrong within, has a better message of its own.
  const within = errors.flat().find(({ code, path }) => path.length > 0 || !/^invalid_(type|value)$/.test(code));
  return within?.message ?? `Expected ${forms.join(' or ')}, but this is ${shown(input)}`;
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 30))}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

function toIssues(issue: z.core.$ZodIssue): Issue[] {
  const { path, message, code } = issue;
  if (code === 'unrecognized_keys') {
    const messages = message.split('\n');
    return issue.keys.map((key, at) => ({ path: [...path, key], message: messages[at], isOfKey: true, kind: 'rule' }));
  }
  const isLength = (code === 'too_big' || code === 'too_small') && issue.origin === 'array';
  const isRule = code === 'custom' || (isLength && code === 'too_big');
  return [{ path, message, isOfKey: code === 'invalid_key', kind: isRule ? 'rule' : 'shape' }];
}
