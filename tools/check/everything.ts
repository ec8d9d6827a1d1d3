import type { Content } from '../../src/content/content.ts';
import type { Level } from '../../src/content/level.ts';

/** All that was read without a problem, for the checks that look from one file into another. */
export interface Everything {
  content: Content;
  /** By name. A level that has problems of its own, or was not asked about, is absent. */
  levels: ReadonlyMap<string, { file: string; level: Level }>;
  modelNames: readonly string[];
}
