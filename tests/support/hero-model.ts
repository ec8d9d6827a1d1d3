import { vi } from 'vitest';
import { parseModel } from '../../src/render/actors/model.ts';
import { bakeModel } from '../../tools/bake/models/index.ts';

/** Parses a .glb with the game's loader. Node has no image decoder, so its textures are blank. */
export function parseInNode(bytes: Uint8Array) {
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1 }));
  return parseModel('test', bytes);
}

export async function heroModel() {
  return parseInNode(await bakeModel('assets/models/hero/model.ts'));
}
