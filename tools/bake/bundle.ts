import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { hashOf } from '../../src/bake/hash.ts';
import { ROOT } from '../paths.ts';
import { CACHE, writeWhole } from './store.ts';

// Reading the bake's 300 modules through tsx takes longer than most bakes, so they are kept as a bundle too.

export const ENTRY = join(ROOT, 'tools/bake/main.ts');

const HEAD_START = join(ROOT, 'tools/bake/head-start.ts');
const FOLDER = join(CACHE, 'bake-code');
const RECORD = join(FOLDER, 'sources.json');
const MODEL_CODE = /\/models\//;
/** Recipes are TypeScript, and must share their modules with the bake. So the bundle ends with no result at a stale model. */
const GIVE_UP = '\0give-up';

interface BundleRecord {
  sources: string[];
  stamp: string;
}

function stampOf(sources: string[]): string {
  const stats = sources.map((file) => statSync(file, { throwIfNoEntry: false }));
  return hashOf(ROOT, JSON.stringify(stats.map((each) => [each?.size, each?.mtimeMs])));
}

/** The bundle's entry, if none of its sources has changed since it was made. */
export function freshBundle(): string | null {
  try {
    const { sources, stamp }: BundleRecord = JSON.parse(readFileSync(RECORD, 'utf8'));
    const entry = join(FOLDER, stamp, 'main.js');
    return stamp === stampOf(sources) && statSync(entry).isFile() ? entry : null;
  } catch {
    return null;
  }
}

const asItRunsFromSource: Plugin = {
  name: 'as-it-runs-from-source',
  enforce: 'pre',
  resolveId: (id, _importer, { kind }) => (kind === 'dynamic-import' && MODEL_CODE.test(id) ? GIVE_UP : undefined),
  load: (id) => (id === GIVE_UP ? 'process.exit();' : undefined),
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href)),
  },
};

/** Makes the bundle. If the code does not build there is none, and the bake from source says what is wrong. */
export async function bundleBake(): Promise<void> {
  const { build } = await import('vite');
  const startedMs = Date.now();
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'silent',
    plugins: [asItRunsFromSource],
    ssr: { noExternal: true, external: ['recast-navigation', 'meshoptimizer', 'vite'] },
    build: {
      ssr: true,
      rolldownOptions: { input: [ENTRY, HEAD_START] },
      write: false,
      minify: false,
      copyPublicDir: false,
    },
  }).catch(() => null);
  if (!built) return;
  const chunks = (built as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => !/^\0|\/node_modules\//.test(id));
  const sources = [join(ROOT, 'package.json'), ...modules];
  const stamp = stampOf(sources);
  // One that was saved meanwhile may be in the bundle as it was before.
  if (sources.some((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) >= startedMs)) return;
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { fileName, code } of chunks) writeWhole(join(FOLDER, stamp, fileName), code);
  writeWhole(join(FOLDER, 'head-start.js'), `export * from './${stamp}/head-start.js';`);
  writeWhole(RECORD, JSON.stringify({ sources, stamp } satisfies BundleRecord));
}
