import { findNodeAtLocation, type JSONPath, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { z } from 'zod';
import { ContentError } from './problems.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 4 * MEGABYTE;
const MAX_DEPTH = 64;
const MAX_PROBLEMS = 20;

/** A fault at a place in a file's data. */
export interface Complaint {
  path: readonly PropertyKey[];
  message: string;
}

interface ParseOptions<Value> {
  maxBytes?: number;
  /** Finds faults that the schema cannot see, such as a name that nothing defines. */
  check?: (value: Value) => Complaint[];
}

/** Refuses a file by its size alone, so that it need not be read. */
export function checkSize(file: string, bytes: number, maxBytes = MAX_FILE_BYTES): void {
  if (bytes > maxBytes) throw new ContentError([`${file}: the file is over the limit of ${maxBytes / MEGABYTE} MB`]);
}

/** Reads a JSON file through its schema. Each problem names the file, the line and column, the field and the cause. */
export function parseFile<Schema extends z.ZodType>(
  bytes: Uint8Array,
  file: string,
  schema: Schema,
  { maxBytes, check }: ParseOptions<z.output<Schema>> = {},
): z.output<Schema> {
  checkSize(file, bytes.length, maxBytes);
  const text = decode(bytes, file);
  checkSyntax(text, file);
  // A file is read once, so compiling a parser for its schema would cost more than it saves.
  const result = schema.safeParse(JSON.parse(text), { error: wordIssue, jitless: true });
  const complaints = result.success ? (check?.(result.data) ?? []) : result.error.issues.flatMap(toComplaints);
  if (result.success && complaints.length === 0) return result.data;

  const tree = parseTree(text) as Node;
  const problems = complaints.slice(0, MAX_PROBLEMS).map(({ path, message }) => {
    const field = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
    return `${placeIn(file, text, offsetOf(tree, path))}: ${field}${message}`;
  });
  if (complaints.length > MAX_PROBLEMS) problems.push(`${file}: and ${complaints.length - MAX_PROBLEMS} more`);
  throw new ContentError(problems);
}

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ContentError([`${file}: the file is not UTF-8 text; save it as UTF-8`]);
  }
}

/** Stops at the first fault of syntax, or at a repeated key, which `JSON.parse` would drop without a word. */
function checkSyntax(text: string, file: string): void {
  const refuse = (offset: number, cause: string): never => {
    throw new ContentError([`${placeIn(file, text, offset)}: ${cause}`]);
  };
  const open: (Set<string> | null)[] = [];
  const enter = (offset: number, keys: Set<string> | null): void => {
    if (open.push(keys) > MAX_DEPTH) refuse(offset, `nested deeper than the limit of ${MAX_DEPTH}`);
  };
  const leave = (): void => void open.pop();
  const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  visit(
    text,
    {
      onObjectBegin: (offset) => enter(offset, new Set()),
      onArrayBegin: (offset) => enter(offset, null),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key)) refuse(offset, `"${key}" is given twice`);
        open.at(-1)?.add(key);
      },
      onError: (code, offset) => refuse(offset, `not valid JSON: ${inWords(printParseErrorCode(code))}`),
    },
    { disallowComments: true },
  );
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input === undefined ? 'This field is missing' : undefined;
}

function toComplaints(issue: z.core.$ZodIssue): Complaint[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'There is no such field' }));
}

/** Where a field is or, if it is missing, the nearest thing that should hold it. */
function offsetOf(tree: Node, path: readonly PropertyKey[]): number {
  if (path.length === 0) return tree.offset;
  return findNodeAtLocation(tree, [...path] as JSONPath)?.offset ?? offsetOf(tree, path.slice(0, -1));
}

function placeIn(file: string, text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `${file}:${lines.length}:${lines[lines.length - 1].length + 1}`;
}
