import type { Content } from '../content.ts';
import type { Level } from '../level.ts';
import { parseLevel } from '../load.ts';

/** What a level may name outside itself. */
export interface Surroundings {
  content: Content;
  levelNames: readonly string[];
}

/** Reads a level that a person wrote. It throws a `ContentError` with every problem, each as `file:line:column: field: cause`. */
export function readLevel(source: string | Uint8Array, file: string, { content }: Surroundings): Level {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  return parseLevel(bytes, file, [...content.species.keys()], [...content.fighters.keys()]);
}
