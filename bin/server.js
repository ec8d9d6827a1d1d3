import { createServer } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/** The folders of a build whose files are named by their contents. */
export const NEVER_CHANGING = /^\/?(assets|baked|editor)\//;
const NOT_COMPRESSED_YET = /^(?!font\/|image\/(png|webp))/;

/**
 * A server for a built game. It is not listening yet.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function createGameServer(folder) {
  const compress = compression({ mimes: NOT_COMPRESSED_YET });
  const serve = sirv(folder, {
    // It looks at the disk for each request, so the game can be built again under it.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (NEVER_CHANGING.test(path)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      if (path.endsWith('.bin')) response.setHeader('Content-Type', 'application/octet-stream');
    },
  });
  return createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // The game never asks for part of a file, and a part cannot be compressed.
    request.headers.range = undefined;
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    compress(request, response, () => serve(request, response));
  });
}
