import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { checkSize } from '../../src/content/parse.ts';
import { ROOT } from '../paths.ts';
import { hashOf } from './store.ts';

const RELATIVE_IMPORT = /^(?:import|export) (?!type )[^;]*?from '(\.[^']+\.ts)'/gm;

/** The files under a folder, by their paths from the project's root, without hidden ones and editors' backups. */
export function filesIn(folder: string): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => posix.join(folder, path.replaceAll('\\', '/')))
    .filter((path) => !/\/\.|~$/.test(path) && statSync(join(ROOT, path)).isFile())
    .sort();
}

/** Reads a file that a person wrote, refusing one that is too large before reading it. */
export function readSource(path: string, shownAs: string, maxBytes?: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`${shownAs}: ${stats ? 'this is not a file' : 'there is no such file'}`);
  checkSize(shownAs, stats.size, maxBytes);
  return readFileSync(path);
}

/** Changes whenever one of these files, a module that they import, or a library's version does. */
export function codeHash(...entries: string[]): string {
  const files = new Set(entries.map((entry) => join(ROOT, entry)));
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const hashes = [JSON.stringify([dependencies, devDependencies])];
  for (const file of files) {
    if (!existsSync(file)) continue;
    const bytes = readFileSync(file);
    if (!file.endsWith('.ts')) {
      hashes.push(hashOf(bytes));
      continue;
    }
    // A checkout with other line endings is the same build.
    const text = bytes.toString().replaceAll('\r\n', '\n');
    hashes.push(hashOf(text));
    for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) files.add(join(dirname(file), imported));
  }
  return hashOf(...hashes);
}
