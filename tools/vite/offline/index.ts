import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { NEVER_CHANGING } from '../../../bin/server.js';
import { type BuildFile, WORKER_FILE } from '../../../src/offline/protocol.ts';
import { ROOT } from '../../paths.ts';
import { ICONS, NIGHT } from './icons.ts';
import { packsOf } from './packs.ts';

/** Hosts add their own scripts to pages, and squeeze pictures. */
const APT_TO_BE_REWRITTEN = /\.(html|png|webp|svg)$/;

/** It has no `id`, so each folder that the game is served from is an app of its own. */
const MANIFEST: Partial<ManifestOptions> = {
  name: 'Fivefold',
  short_name: 'Fivefold',
  description: 'An open-world action RPG: one swordfighter, five reacting elements.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'fullscreen',
  orientation: 'landscape',
  background_color: NIGHT,
  theme_color: NIGHT,
  icons: ICONS.flatMap(({ file, pixels, purpose }) =>
    purpose ? { src: file, sizes: `${pixels}x${pixels}`, type: 'image/png', purpose } : [],
  ),
};

/** Gives a build its manifest, and a worker that knows each of its files. */
export async function offlinePlugins(): Promise<Plugin[]> {
  // Only a build waits for it to load.
  const { VitePWA } = await import('vite-plugin-pwa');
  const built = { folder: '', entry: '', packs: new Map<string, string>() };

  function describe({ url, revision, size }: { url: string; revision: string | null; size: number }) {
    const pack = built.packs.get(url) ?? 'extra';
    const file: BuildFile = { url, revision: NEVER_CHANGING.test(url) ? null : revision, pack };
    if (!APT_TO_BE_REWRITTEN.test(url)) file.integrity = integrityOf(join(built.folder, url));
    if (url === built.entry) file.isEntry = true;
    return { ...file, size };
  }

  const survey: Plugin = {
    name: 'fivefold-offline',
    apply: 'build',
    writeBundle({ dir = '' }, bundle) {
      const entry = Object.values(bundle).find((output) => output.type === 'chunk' && output.isEntry);
      Object.assign(built, { folder: dir, entry: entry?.fileName, packs: packsOf(bundle) });
    },
  };

  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: join(ROOT, 'src/offline'),
    filename: WORKER_FILE.replace(/js$/, 'ts'),
    // The game registers it once nothing else is being fetched.
    injectRegister: false,
    manifest: MANIFEST,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['*.{html,txt}', '*/**/*'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [(entries) => ({ manifest: entries.map(describe) })],
    },
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
  });
  return [survey, ...pwa];
}

function integrityOf(file: string): string {
  return `sha256-${createHash('sha256').update(readFileSync(file)).digest('base64')}`;
}
