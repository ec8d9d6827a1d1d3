import type { Edition } from '../../bake/edition.ts';
import type { Bounds } from '../../bake/navmesh/bounds.ts';

export type { Bounds };

/** With any problems, the game is as it was. */
export interface PlayResult {
  problems: readonly string[];
  /** The squares of the navmesh that were baked from other ground than before. */
  tiles: Bounds[];
}

export type SaveResult =
  | { kind: 'written' | 'downloaded' }
  /** The file has changed on disk since it was read. */
  | { kind: 'conflict' }
  | { kind: 'refused'; problems: readonly string[] };

/** What the development server says after each bake. `edition` is the last one without problems. */
export interface BakeNews {
  edition: Edition | null;
  problems: readonly string[];
}

/** The event that carries `BakeNews`. A page sends it to ask for the latest. */
export const NEWS_EVENT = 'fivefold:baked';
/** A level is written by a PUT to this and its name. */
export const WRITE_PATH = '/@levels/';
/** A file's name in `levels/`, less `.json`. */
export const LEVEL_NAME = /^[a-z][a-zA-Z0-9-]{0,63}$/;
export const LEVEL_NAME_RULE = "A level's name is up to 64 letters, digits and hyphens, starting in lower case";
