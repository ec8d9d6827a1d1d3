import { vi } from 'vitest';
import { parseModel } from '../../src/render/actors/model.ts';
import { shippedResources } from './content.ts';

/** Node has no image decoder, so textures will be blank. */
function blankPictures() {
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1 }));
}

/** Parses a .glb with the game's loader. */
export function parseInNode(bytes, name = 'test') {
  blankPictures();
  return parseModel(name, bytes);
}

/** A model's bytes, from what the test run baked. */
export function bakedModel(name) {
  blankPictures();
  return shippedResources().load(`models/${name}`, 'The test');
}

/** The same, parsed. */
export async function modelNamed(name) {
  return parseInNode(await bakedModel(name), name);
}
