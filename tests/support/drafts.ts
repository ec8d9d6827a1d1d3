import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { EDITOR_FOLDER } from '../../src/bake/edition.ts';
import { CACHE } from '../../tools/bake/store.ts';

/** A small level with a wood, which bakes in a moment. It has four tiles by four. */
export function yard({ objects = [], structures = [], ...more } = {}) {
  const groves = [{ at: [-20, -20], radiusMetres: 14, count: 12, plants: ['pine'] }];
  const landscape = { sizeMetres: 128, waterLevelMetres: -3, groves, structures };
  return JSON.stringify({ title: 'Yard', start: { at: [0, 0] }, landscape, objects, ...more });
}

export function wall(x, z) {
  return { kind: 'block', id: 'wall', at: [x, z], widthMetres: 8, lengthMetres: 1, heightMetres: 3 };
}

export function chest(x, z) {
  return { kind: 'chest', id: 'chest', at: [x, z], coins: 1 };
}

/** What a site of the test run's bake has at an address. */
export async function fromSite(address) {
  return new Uint8Array(await readFile(join(CACHE, address.replace(`${EDITOR_FOLDER}/`, ''))));
}
