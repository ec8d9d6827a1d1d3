import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Document, NodeIO, PropertyType } from '@gltf-transform/core';
import { EXTMeshoptCompression, EXTTextureWebP } from '@gltf-transform/extensions';
import { dedup } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Recipe } from '../../../assets/models/kit/index.ts';
import { ROOT } from '../../paths.ts';
import { bakeAtlas } from './atlas.ts';
import { buildDocument } from './document.ts';
import { bakeMesh } from './mesh.ts';

/** A joint is then within a tenth of a degree. glTF-Transform's own 16 bits would add 0.3 MB to the game. */
const ROTATION_BITS = 11;
const ENCODER: typeof MeshoptEncoder = {
  ...MeshoptEncoder,
  encodeFilterQuat: (source, count, stride) => MeshoptEncoder.encodeFilterQuat(source, count, stride, ROTATION_BITS),
};

/** The binary glTF of `assets/models/NAME/model.ts`. */
export async function bakeModel(recipeFile: string): Promise<Uint8Array> {
  try {
    if (!existsSync(recipeFile)) throw new Error('There is no such recipe, and no model.glb beside it');
    const { default: recipe } = await import(/* @vite-ignore */ pathToFileURL(resolve(recipeFile)).href);
    if (!Array.isArray(recipe?.bones) || !Array.isArray(recipe.parts)) {
      throw new Error('Its default export must be a recipe, with `bones` and `parts`');
    }
    return await bakeRecipe(recipe);
  } catch (cause) {
    throw new Error(`${relative(ROOT, recipeFile).replaceAll('\\', '/')}: ${(cause as Error).message}`, { cause });
  }
}

/** The same recipe always gives the same bytes. */
export async function bakeRecipe(recipe: Recipe): Promise<Uint8Array> {
  const atlas = await bakeAtlas(recipe);
  return compress(buildDocument(recipe, atlas, bakeMesh(recipe, atlas)));
}

export async function compress(document: Document): Promise<Uint8Array> {
  await document.transform(dedup({ propertyTypes: [PropertyType.ACCESSOR] }));
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  return new NodeIO()
    .registerExtensions([EXTMeshoptCompression, EXTTextureWebP])
    .registerDependencies({ 'meshopt.encoder': ENCODER })
    .writeBinary(document);
}
