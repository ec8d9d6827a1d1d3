import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Edition } from '../../src/bake/edition.ts';
import { BAKED_FOLDER, type Shelf } from '../../src/bake/store.ts';
import { createResources, type Manifest, type Resources } from '../../src/content/resources.ts';
import { ROOT } from '../paths.ts';

/** What a bake ends with. While there are problems, the manifest lacks what they spoilt. */
export interface BakeResult {
  manifest: Manifest;
  edition: Edition;
  problems: string[];
}

/** A manifest's paths are relative to this folder. */
export const CACHE = join(ROOT, '.cache');
const RESULT_FILE = join(CACHE, 'baked.json');
/** Unused files stay a while, so that undoing an edit is free and an open page still finds its files. */
const KEEP_UNUSED_MS = 3_600_000;

/** Whole or not at all, since a test run and the development server may bake at once. */
export function writeWhole(file: string, data: Uint8Array | string): void {
  // Hidden, so that nothing takes it for content meanwhile.
  const unfinished = join(dirname(file), `.${basename(file)}.${process.pid}`);
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(unfinished, data);
    renameSync(unfinished, file);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/** The paths of the files in the cache. */
function bakedPaths(): string[] {
  mkdirSync(join(CACHE, BAKED_FOLDER), { recursive: true });
  return readdirSync(join(CACHE, BAKED_FOLDER)).map((name) => `${BAKED_FOLDER}/${name}`);
}

function modifiedMs(path: string): number {
  return statSync(join(CACHE, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** The baked files in `.cache/`. */
export const cacheShelf: Shelf = {
  sizeOf: (path) => statSync(join(CACHE, path), { throwIfNoEntry: false })?.size,
  read: async (path) => readFileSync(join(CACHE, path)),
  write: (path, bytes) => writeWhole(join(CACHE, path), bytes),
  newest: (prefix) =>
    bakedPaths()
      .filter((path) => path.startsWith(prefix))
      .sort((a, b) => modifiedMs(b) - modifiedMs(a))[0],
};

/** Also clears out old files, but not after a bake with problems: a page may still be playing what those spoilt. */
export function saveResult(result: BakeResult): void {
  writeWhole(RESULT_FILE, JSON.stringify(result));
  if (result.problems.length > 0) return;
  const used = new Set(Object.values(result.edition.files).map(({ path }) => path));
  for (const path of bakedPaths()) {
    if (!used.has(path) && Date.now() - modifiedMs(path) > KEEP_UNUSED_MS) rmSync(join(CACHE, path), { force: true });
  }
}

/** The result of the latest bake. */
export function readResult(): BakeResult {
  return JSON.parse(readFileSync(RESULT_FILE, 'utf8'));
}

export function bakedResources(files: Manifest['files']): Resources {
  return createResources(files, async (path) => new Uint8Array(await readFile(join(CACHE, path))));
}
