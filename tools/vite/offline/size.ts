import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildFile, WORKER_FILE } from '../../../src/offline/protocol.ts';

/** What a player downloads to have all of a build on the device, in English, with each file gzipped where that helps. */
export function wholeGameMegabytes(folder: string): number {
  const list = /\[\{"[^\]]+\}\]/.exec(readFileSync(join(folder, WORKER_FILE), 'utf8'));
  if (!list) throw new Error(`${WORKER_FILE} has no list of files`);
  const game = (JSON.parse(list[0]) as BuildFile[]).filter(({ pack = 'game' }) => pack === 'game');
  const bodies = [WORKER_FILE, ...game.map(({ url }) => url)].map((file) => readFileSync(join(folder, file)));
  return bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body).length), 0) / 1e6;
}
