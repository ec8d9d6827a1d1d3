import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import type { Connect, Plugin, ViteDevServer } from 'vite';
import { addressOf, EDITOR_FOLDER } from '../../src/bake/edition.ts';
import { BAKED_FOLDER } from '../../src/bake/store.ts';
import { MAX_FILE_BYTES } from '../../src/content/parse.ts';
import { NEWS_EVENT } from '../../src/debug/workshop/types.ts';
import { ROOT } from '../paths.ts';
import { Bakery } from './bakery.ts';
import { bundleBake, freshBundle } from './bundle.ts';
import { takeHeadStart } from './head-start.ts';
import { runBake } from './run.ts';
import { CACHE } from './store.ts';
import { writePath } from './write-path.ts';

const MODULES = { game: 'virtual:baked', editor: 'virtual:edition' };
/** What a running game takes up. */
const LIVE = /^(assets\/data|levels)\/.*\.json$/;
const RELOADED = /^(assets\/(models|strings)|tools\/(bake|check)|src\/(bake|core|content|sim))\//;
const SWAP_OR_BACKUP = /\/\.|~$/;
const BAKED_PATH = new RegExp(`/(${BAKED_FOLDER}/\\w[^/\\\\?]*)$`);
const UNWATCHED = ['.cache', 'docs', 'tests'].map((folder) => join(ROOT, folder));
const WORKER_FILES = `${EDITOR_FOLDER}/[name]-[hash]`;

const resolved = (id: string): string => `\0${id}`;
const fromRoot = (file: string): string => relative(ROOT, file).replaceAll('\\', '/');

/** Bakes what is stale, and gives it to the page. Problems show on the page while serving, and fail a build. */
export function bakePlugin(): Plugin {
  const bakery = new Bakery((draft) => takeHeadStart() ?? runBake(draft));
  return {
    name: 'fivefold-bake',

    config(_config, { isPreview }) {
      // The rest of Vite's start goes on beside it.
      if (!isPreview) void bakery.latest();
      return {
        // Looking through thousands of files that no page loads would compete with the bake at every start.
        server: { watch: { ignored: [(path: string) => UNWATCHED.includes(resolve(path))] } },
        worker: {
          format: 'es',
          rolldownOptions: {
            output: {
              entryFileNames: `${WORKER_FILES}.js`,
              chunkFileNames: `${WORKER_FILES}.js`,
              assetFileNames: `${WORKER_FILES}[extname]`,
            },
          },
        },
        // The scan does not look into Workers, and a library found later reloads the page.
        optimizeDeps: { entries: ['index.html', 'src/bake/worker.ts'] },
      };
    },

    resolveId: (id) => (Object.values(MODULES).includes(id) ? resolved(id) : undefined),

    async load(id) {
      if (id === resolved(MODULES.editor)) return `export default ${JSON.stringify((await bakery.news()).edition)};`;
      if (id !== resolved(MODULES.game)) return undefined;
      const { manifest, problems } = await bakery.latest();
      return `export const manifest = ${JSON.stringify(manifest)};\nexport const problems = ${JSON.stringify(problems)};`;
    },

    async generateBundle() {
      const { edition, problems } = await bakery.latest();
      if (problems.length > 0) this.error(problems.join('\n'));
      const files = new Map(Object.entries(edition.files).map(([key, { path }]) => [addressOf(key, path), path]));
      for (const [fileName, path] of files)
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(CACHE, path)) });
    },

    // A module made from a data file, such as the items' pictures, would otherwise reload the page.
    hotUpdate: ({ file }) => (LIVE.test(fromRoot(file)) ? [] : undefined),

    async configureServer(server) {
      const problemsOf = (name: string, text: string): Promise<string[]> => bakery.problemsOfDraft(name, text);
      server.middlewares.use(serveBaked);
      server.middlewares.use(writePath({ folder: join(ROOT, 'levels'), maxBytes: MAX_FILE_BYTES, problemsOf }));
      watch(server, bakery);
      await Promise.all([bakery.latest(), freshBundle() ?? bundleBake()]);
    },
  };
}

/** Any file in the cache, since a page may be playing an older bake than the latest. */
const serveBaked: Connect.NextHandleFunction = (request, response, next) => {
  const path = BAKED_PATH.exec(request.url ?? '')?.[1];
  if (!path) return next();
  readFile(join(CACHE, path)).then(
    (bytes) => response.end(bytes),
    () => response.writeHead(404).end(),
  );
};

function watch({ watcher, moduleGraph, ws }: ViteDevServer, bakery: Bakery): void {
  let edits = 0;
  ws.on(NEWS_EVENT, async (_data, page) => page.send(NEWS_EVENT, await bakery.news()));
  watcher.on('all', async (_event, file) => {
    const path = fromRoot(file);
    if (SWAP_OR_BACKUP.test(path) || !(LIVE.test(path) || RELOADED.test(path))) return;
    bakery.outdate();
    for (const id of Object.values(MODULES)) {
      const module = moduleGraph.getModuleById(resolved(id));
      if (module) moduleGraph.invalidateModule(module);
    }
    if (!LIVE.test(path)) return ws.send({ type: 'full-reload' });
    const edit = ++edits;
    const news = await bakery.news();
    // A file caught half written has problems that the next bake will not.
    if (edit === edits) ws.send(NEWS_EVENT, news);
  });
}
