import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createResources, type Manifest, type Resources } from '../../src/content/resources.ts';
import { ROOT } from '../paths.ts';

/** What a bake ends with. While there are problems, the manifest lacks what they spoilt. */
export interface BakeResult {
  manifest: Manifest;
  problems: string[];
}

/** A manifest's paths are relative to this folder. */
export const CACHE = join(ROOT, '.cache');
export const BAKED_FOLDER = 'baked';
const RESULT_FILE = join(CACHE, 'baked.json');
const HASH_LENGTH = 12;
/** Unused files stay a while, so that undoing an edit is free and an open page still finds its files. */
const KEEP_UNUSED_MS = 3_600_000;

export function hashOf(...parts: (string | NodeJS.ArrayBufferView)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

/** Whole or not at all, since a test run and the development server may bake at once. */
export function writeWhole(file: string, data: Uint8Array | string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, data);
  renameSync(`${file}.${process.pid}`, file);
}

/** The baked files, each named by the hash of all that went into it. */
export class Store {
  readonly files: Manifest['files'] = {};

  constructor(private readonly report: (key: string, seconds: number) => void) {}

  /** Registers resources that are made together, given as `{ key: extension }`. It calls `make` only if they are stale. */
  async ensure(
    outputs: Record<string, string>,
    hash: string,
    make: () => Uint8Array[] | Promise<Uint8Array[]>,
  ): Promise<void> {
    const keys = Object.keys(outputs);
    const paths = keys.map((key) => `${BAKED_FOLDER}/${key.replaceAll('/', '.')}.${hash}.${outputs[key]}`);
    if (!paths.every((path) => existsSync(join(CACHE, path)))) {
      const start = performance.now();
      for (const [index, bytes] of (await make()).entries()) writeWhole(join(CACHE, paths[index]), bytes);
      this.report(keys.join(', '), (performance.now() - start) / 1000);
    }
    keys.forEach((key, index) => {
      this.files[key] = { path: paths[index], bytes: statSync(join(CACHE, paths[index])).size };
    });
  }

  read(key: string): Uint8Array {
    return readFileSync(join(CACHE, this.files[key].path));
  }
}

export function saveResult(result: BakeResult): void {
  writeWhole(RESULT_FILE, JSON.stringify(result));
  const used = new Set(Object.values(result.manifest.files).map(({ path }) => join(CACHE, path)));
  mkdirSync(join(CACHE, BAKED_FOLDER), { recursive: true });
  for (const name of readdirSync(join(CACHE, BAKED_FOLDER))) {
    const file = join(CACHE, BAKED_FOLDER, name);
    const modifiedMs = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (!used.has(file) && Date.now() - modifiedMs > KEEP_UNUSED_MS) rmSync(file, { force: true });
  }
}

/** The result of the latest bake. */
export function readResult(): BakeResult {
  return JSON.parse(readFileSync(RESULT_FILE, 'utf8'));
}

export function bakedResources(files: Manifest['files']): Resources {
  return createResources(files, async (path) => new Uint8Array(await readFile(join(CACHE, path))));
}
