import { build, preview } from 'vite';

const outDir = '.cache/browser-test-site';
const SUB_PATH = '/games/fivefold/';

/** Builds for production and serves the result on loopback, from a sub-path, on any free port. */
export default async function serveBuild() {
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const server = await preview({ base: SUB_PATH, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  process.env.SITE_ADDRESS = `http://127.0.0.1:${server.httpServer.address().port}${SUB_PATH}`;
  return () => server.close();
}
