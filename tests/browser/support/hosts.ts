import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { createGameServer } from '../../../bin/server.js';
import { ROOT } from '../../../tools/paths.ts';
import { offlinePlugins } from '../../../tools/vite/offline/index.ts';

const SUB_PATH = '/some/where/';

/** A static host on loopback that serves one build at a time from a sub-path, and can be made to misbehave. */
export class Host {
  /** The files asked for, from the site's folder. */
  asked = [];
  /** Answers in the host's place if it returns true. */
  meddle = (_file, _response) => false;

  static async serving(folder) {
    const host = new Host();
    host.deploy(folder);
    host.server = createServer((request, response) => {
      const file = request.url.slice(SUB_PATH.length);
      host.asked.push(file);
      // So that nothing but the worker can answer once the host has gone.
      const { setHeader } = response;
      response.setHeader = (name, value) =>
        setHeader.call(response, name, name === 'Cache-Control' ? 'no-store' : value);
      if (!host.meddle(file, response))
        host.site.emit('request', Object.assign(request, { url: `/${file}` }), response);
    });
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    host.address = `http://127.0.0.1:${host.server.address().port}${SUB_PATH}`;
    return host;
  }

  /** The files of the build before are gone. */
  deploy(folder) {
    this.site = createGameServer(folder);
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** Builds a page of a few lines with the game's own worker. Each of its parts says which version it is of. */
export async function buildSmallSite(root, version) {
  const sources = {
    'index.html': '<html lang="en"><head></head><script type="module" src="/main.js"></script>',
    'main.js': `
      import { hostHasMovedOn, keepOffline } from ${JSON.stringify(join(ROOT, 'src/offline/keeper.ts'))};
      const parts = {
        late: () => import('./late.js'),
        shared: () => import('./shared.js'),
        korean: () => import('./language-ko.js'),
        tool: () => import('./src/debug/tool.js'),
      };
      const part = (name) => parts[name]().then((loaded) => loaded.default, () => 'missing');
      Object.assign(window, { version: '${version}', part, hostHasMovedOn });
      keepOffline((state) => Object.assign(window, { state }));`,
    'shared.js': `export default 'the same';`,
  };
  for (const file of ['late.js', 'language-ko.js', 'src/debug/tool.js']) sources[file] = `export default '${version}';`;
  for (const [file, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  await build({ root, base: './', configFile: false, logLevel: 'error', plugins: [offlinePlugins()] });
  return join(root, 'dist');
}

/** The files in all of a page's caches, from the site's folder. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url.replace(new URL('.', location.href), ''));
  });
}
