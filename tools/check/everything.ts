import type { Content } from '../../src/content/content.ts';
import type { Level } from '../../src/content/level.ts';

/** All that was read, for the checks that look from one file into another. A faulty field holds a stand-in. */
export interface Everything {
  content: Content;
  /** By name. One that is illegible is absent, though `levelNames` has it. */
  levels: ReadonlyMap<string, { file: string; level: Level }>;
  levelNames: readonly string[];
  modelNames: readonly string[];
  /** Whether every file whose path begins with one of these is legible. Only then can it be said that none of them has a thing. */
  isLegible(...starts: string[]): boolean;
}

/** A fault, or `null` or `undefined` where there is none. */
export type Fault = string | null | undefined;

/** Puts a file or a field's path before each fault that there is. */
export function within(path: string, ...faults: Fault[]): string[] {
  const joint = (fault: string): string =>
    path.endsWith('.json') || !/^[a-z[]\S*: /.test(fault) ? ': ' : fault.startsWith('[') ? '' : '.';
  return faults.flatMap((fault) => (fault ? path + joint(fault) + fault : []));
}

/** The faults of each entry of a list, under its index. */
export function inEach<Entry>(
  path: string,
  list: readonly Entry[],
  faultsOf: (entry: Entry) => Fault | Fault[],
): string[] {
  return list.flatMap((entry, index) => within(`${path}[${index}]`, ...[faultsOf(entry)].flat()));
}

/** The faults of each key of a table. */
export function inKeys(path: string, table: object | undefined, faultsOf: (key: string) => Fault | Fault[]): string[] {
  const keys = table instanceof Map ? [...table.keys()] : Object.keys(table ?? {});
  return keys.flatMap((key) => within(path ? `${path}.${key}` : key, ...[faultsOf(key)].flat()));
}
