import type { z } from 'zod';
import { judge } from './issues.ts';
import { JsonText } from './json-text.ts';
import { ContentError } from './problems.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 10 * MEGABYTE;
const MAX_PROBLEMS = 20;

/** Refuses a file by its size alone, so that it need not be read. */
export function checkSize(file: string, bytes: number, maxBytes = MAX_FILE_BYTES): void {
  if (bytes > maxBytes) throw new ContentError([`${file}: the file is over the limit of ${maxBytes / MEGABYTE} MB`]);
}

/** Reads a JSON file through its schema. Each problem names the file, the line and column, the field and the cause. */
export function parseFile<Schema extends z.ZodType>(
  bytes: Uint8Array,
  file: string,
  schema: Schema,
  { maxBytes }: { maxBytes?: number } = {},
): z.output<Schema> {
  checkSize(file, bytes.length, maxBytes);
  const json = new JsonText(decodeText(bytes, file), file);
  if (json.slips.length > 0) throw new ContentError(json.slips);
  const { value, issues } = judge(schema, json.data);
  if (!issues) return value;
  const problems = issues.slice(0, MAX_PROBLEMS).map((issue) => json.word(issue));
  if (issues.length > MAX_PROBLEMS) problems.push(`${file}: and ${issues.length - MAX_PROBLEMS} more`);
  throw new ContentError(problems);
}

/** The text of a file, without its BOM. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ContentError([`${file}: the file is not UTF-8 text; save it as UTF-8`]);
  }
}
