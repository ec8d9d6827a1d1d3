import { join } from 'node:path';
import { hashOf } from '../../src/bake/hash.ts';
import { ROOT } from '../paths.ts';
import { codeHash, filesIn, readSource } from './sources.ts';

const MODEL_FILE = /^assets\/models\/([^/]+)\/model\.(ts|glb)$/;
const MAX_MODEL_BYTES = 32 * 1024 * 1024;

export function modelNames(): string[] {
  return [...new Set(filesIn('assets/models').flatMap((file) => MODEL_FILE.exec(file)?.[1] ?? []))];
}

/** What a model is baked from. */
export interface ModelSource {
  file: string;
  /** Changes with all that the bake's result depends on. */
  hash(): string;
  bake(): Promise<Uint8Array>;
}

/** A model's recipe, or the artist's `model.glb` that replaces it. */
export function modelSource(name: string): ModelSource {
  const folder = `assets/models/${name}`;
  const [files, glb] = [filesIn(folder), `${folder}/model.glb`];
  if (files.includes(glb)) {
    const read = (): Uint8Array => readSource(join(ROOT, glb), glb, MAX_MODEL_BYTES);
    return {
      file: glb,
      hash: () => hashOf(codeHash('tools/bake/models/artist/index.ts'), read()),
      bake: async () => (await import('./models/artist/index.ts')).bakeArtistsModel(read()),
    };
  }
  const file = `${folder}/model.ts`;
  return {
    file,
    hash: () => codeHash('tools/bake/models/index.ts', ...files),
    bake: async () => (await import('./models/index.ts')).bakeModel(join(ROOT, file)),
  };
}
