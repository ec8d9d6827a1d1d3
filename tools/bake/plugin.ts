import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../paths.ts';
import { packData } from './pack.ts';
import { runBake } from './run.ts';
import { type BakeResult, CACHE } from './store.ts';

const MODULE = 'virtual:baked';
const RESOLVED_MODULE = `\0${MODULE}`;
const BAKED_FROM = /^(assets[\\/](data|models)|levels|tools[\\/]bake|src[\\/](core|content|sim))[\\/]/;

async function bakeForThePage(): Promise<BakeResult> {
  const { manifest, problems } = await runBake();
  return { manifest: packData(manifest), problems };
}

/** Bakes what is stale, and gives the page `virtual:baked`. Problems show on the page while serving, and fail a build. */
export function bakePlugin(): Plugin {
  let baking: Promise<BakeResult> | undefined;
  const baked = (): Promise<BakeResult> => (baking ??= bakeForThePage());

  return {
    name: 'fivefold-bake',
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),

    async load(id) {
      if (id !== RESOLVED_MODULE) return undefined;
      const { manifest, problems } = await baked();
      return `export const manifest = ${JSON.stringify(manifest)};\nexport const problems = ${JSON.stringify(problems)};`;
    },

    async generateBundle() {
      const { manifest, problems } = await baked();
      if (problems.length > 0) this.error(problems.join('\n'));
      for (const path of new Set(Object.values(manifest.files).map((file) => file.path))) {
        this.emitFile({ type: 'asset', fileName: path, source: readFileSync(join(CACHE, path)) });
      }
    },

    async configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        if (!request.url?.includes('/baked/')) return next();
        const file = Object.values((await baked()).manifest.files).find(({ path }) =>
          request.url?.endsWith(`/${path}`),
        );
        response.statusCode = file ? 200 : 404;
        response.end(file && readFileSync(join(CACHE, file.path)));
      });

      // Edits made during a bake share the one bake that follows it.
      let queued = false;
      server.watcher.on('all', (_event, file) => {
        if (queued || !BAKED_FROM.test(relative(ROOT, file))) return;
        queued = true;
        baking = baked().then(() => {
          queued = false;
          return bakeForThePage();
        });
        const module = server.moduleGraph.getModuleById(RESOLVED_MODULE);
        if (module) server.moduleGraph.invalidateModule(module);
        server.ws.send({ type: 'full-reload' });
      });
      await baked();
    },
  };
}
