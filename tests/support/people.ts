import { vi } from 'vitest';
import { bakedResources, readResult } from '../../tools/bake/store.ts';

/** A model's bytes, from what the test run baked. Node has no image decoder, so its textures will be blank. */
export function bakedModel(name: string) {
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1 }));
  return bakedResources(readResult().manifest.files).load(`models/${name}`, 'The test');
}
