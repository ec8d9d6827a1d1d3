import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NodeIO, PropertyType } from '@gltf-transform/core';
import { EXTMeshoptCompression, EXTTextureWebP } from '@gltf-transform/extensions';
import { dedup } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Recipe } from '../../../assets/models/kit/index.ts';
import { buildDocument } from './document.ts';

/** The binary glTF of `assets/models/NAME/model.ts`, or the `model.glb` beside it if there is one. */
export async function bakeModel(recipeFile: string): Promise<Uint8Array> {
  const replacement = join(dirname(recipeFile), 'model.glb');
  if (existsSync(replacement)) return readFile(replacement);
  try {
    if (!existsSync(recipeFile)) throw new Error('There is no such recipe, and no model.glb beside it');
    const { default: recipe } = await import(/* @vite-ignore */ pathToFileURL(resolve(recipeFile)).href);
    if (!Array.isArray(recipe?.bones) || !Array.isArray(recipe.parts)) {
      throw new Error('Its default export must be a recipe, with `bones` and `parts`');
    }
    return await bakeRecipe(recipe);
  } catch (cause) {
    throw new Error(`${relative('.', recipeFile)}: ${(cause as Error).message}`, { cause });
  }
}

/** The same recipe always gives the same bytes. */
export async function bakeRecipe(recipe: Recipe): Promise<Uint8Array> {
  const document = await buildDocument(recipe);
  await document.transform(dedup({ propertyTypes: [PropertyType.ACCESSOR] }));
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  return new NodeIO()
    .registerExtensions([EXTMeshoptCompression, EXTTextureWebP])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}
