import type { AddressInfo } from 'node:net';
import { build, preview } from 'vite';

/** Where the tests' and the benchmark's build is put. */
export const SITE_FOLDER = '.cache/site';
const SUB_PATH = '/games/fivefold/';

/** Builds for production and serves the result on loopback, from a sub-path, on any free port. */
export async function serveBuild(): Promise<{ address: string; close(): Promise<void> }> {
  await build({ logLevel: 'warn', build: { outDir: SITE_FOLDER, emptyOutDir: true } });
  const server = await preview({
    base: SUB_PATH,
    build: { outDir: SITE_FOLDER },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const { port } = server.httpServer.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close() };
}
