import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { CodeHashes } from '../../src/bake/edition.ts';
import { hashOf } from '../../src/bake/hash.ts';
import { checkSize } from '../../src/content/parse.ts';
import { ROOT } from '../paths.ts';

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

/** A process does not see code change under it, so each file is read once. */
const codeFiles = new Map<string, { hash: string; imports: string[] }>();
let libraries: string | undefined;

function readCode(file: string): { hash: string; imports: string[] } {
  if (!existsSync(file)) return { hash: '', imports: [] };
  const bytes = readFileSync(file);
  if (!file.endsWith('.ts')) return { hash: hashOf(bytes), imports: [] };
  // A checkout with other line endings is the same build.
  const text = bytes.toString().replaceAll('\r\n', '\n');
  const imports = [...text.matchAll(RELATIVE_IMPORT)].map(([, imported]) => join(dirname(file), imported));
  return { hash: hashOf(text), imports };
}

function librariesHash(): string {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return hashOf(JSON.stringify(Object.entries({ ...dependencies, ...devDependencies }).sort()));
}

/** Changes whenever one of these files, a module that they import, or a library's version does. */
export function codeHash(...entries: string[]): string {
  const files = new Set(entries.map((entry) => join(ROOT, entry)));
  libraries ??= librariesHash();
  const hashes = [libraries];
  for (const file of files) {
    const code = codeFiles.get(file) ?? readCode(file);
    if (file.endsWith('.ts')) codeFiles.set(file, code);
    hashes.push(code.hash);
    for (const imported of code.imports) files.add(imported);
  }
  return hashOf(hashes.join());
}

/** `level.ts` is in several, since it puts those stages' files together. */
export function levelCodeHashes(): CodeHashes {
  const of = (...entries: string[]): string => codeHash(...entries.map((entry) => `src/bake/${entry}.ts`));
  return {
    heights: of('landscape/heights'),
    floors: of('interior/heights'),
    kit: of('kit'),
    landscape: of('landscape/index', 'level'),
    interior: of('interior/index', 'level'),
    tinder: of('placement/tinder'),
    tiles: of('navmesh/tiles', 'navmesh/tile', 'interior/navmesh'),
    navmesh: of('navmesh/finish'),
    simulation: codeHash('src/sim/game.ts', 'src/content/load.ts'),
  };
}
