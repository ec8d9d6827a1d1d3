import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../src/bake/hash.ts';
import { BAKED_FOLDER } from '../../src/bake/store.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { CACHE, writeWhole } from './store.ts';

/** Puts the hundred small data files end to end in one, which a page fetches in one request and which gzips to half. */
export function packData(files: Manifest['files']): Manifest['files'] {
  const keys = Object.keys(files).filter((key) => key.startsWith('data/'));
  const pack = Buffer.concat(keys.map((key) => readFileSync(join(CACHE, files[key].path))));
  const path = `${BAKED_FOLDER}/data.${hashOf(pack)}.txt`;
  writeWhole(join(CACHE, path), pack);
  const packed = { ...files };
  let offset = 0;
  for (const key of keys) {
    packed[key] = { path, bytes: pack.length, part: [offset, offset + files[key].bytes] };
    offset += files[key].bytes;
  }
  return packed;
}
