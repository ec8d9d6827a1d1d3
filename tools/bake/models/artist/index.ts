import type { Texture } from '@gltf-transform/core';
import { MeshoptSimplifier } from 'meshoptimizer';
import sharp from 'sharp';
import { clamp } from '../../../../src/core/maths.ts';
import { SURFACE_ATTRIBUTE } from '../../../../src/render/actors/model-format.ts';
import { encode, type Sheet } from '../atlas.ts';
import { buildDocument } from '../document.ts';
import { compress } from '../index.ts';
import { type BakedMesh, type PackedVertex, packInfluences, type Simplifier, withDetails } from '../mesh.ts';
import { clipsOf } from './motion.ts';
import { readGlb } from './read.ts';
import { type Skeleton, skeletonOf } from './skeleton.ts';
import { Surface } from './surface.ts';
import { Tree } from './tree.ts';

/** The side of one texture, and of all of them together. */
const PIXELS = { fewest: 128, most: 1024, sheet: 2048 };
/** What a change of normal, of colour and of place in the texture costs a coarser mesh, against one of shape. */
const WEIGHTS = [0.3, 0.3, 0.3, 1, 1, 1, 1, 1];

/** Brings an artist's `.glb` to the form of a baked recipe: one skinned mesh with levels of detail, one texture, and sampled clips. */
export async function bakeArtistsModel(bytes: Uint8Array): Promise<Uint8Array> {
  const document = await readGlb(bytes);
  // A model from a build of the game has that form already.
  const atlas = document.getRoot().listMaterials()[0]?.getExtras().atlas as Partial<Sheet['extras']> | undefined;
  if (atlas?.use && document.getRoot().listMeshes()[0]?.listPrimitives()[0]?.getAttribute(SURFACE_ATTRIBUTE))
    return bytes;
  const tree = new Tree(document);
  const surface = new Surface(tree);
  if (surface.indices.length === 0) throw new Error('It has no triangles. Export it with its meshes');
  const skeleton = skeletonOf(tree, surface.vertices);
  const recipe = { bones: skeleton.bones, clips: clipsOf(document, tree, skeleton) };
  return compress(buildDocument(recipe, await sheetOf(surface.textures), meshOf(surface, skeleton)));
}

/** Vertices that are the same in every way become one, or an unindexed mesh could not be simplified. */
function meshOf({ vertices, indices }: Surface, { nodes }: Skeleton): BakedMesh {
  const packed = vertices.map(({ held, ...rest }): PackedVertex => {
    const byBone = held.map(({ joint, weight }) => ({ joint: nodes.indexOf(joint), weight }));
    return { ...rest, ...packInfluences(byBone) };
  });
  const keys = packed.map((vertex) => JSON.stringify(vertex));
  const lastWith = new Map(keys.map((key, index) => [key, index]));
  const joined = indices.map((index) => lastWith.get(keys[index]) as number);
  return withDetails(packed, joined, undefined, acrossSeams);
}

/** An exporter splits vertices at every hard edge and seam, which would stop a plain simplifier. */
function acrossSeams(vertices: PackedVertex[]): Simplifier {
  const positions = Float32Array.from(vertices.flatMap(({ position }) => position));
  const looks = Float32Array.from(
    vertices.flatMap(({ normal, colour, uv }) => [...normal, ...colour.slice(0, 3).map((byte) => byte / 255), ...uv]),
  );
  return (indices, target, error) =>
    MeshoptSimplifier.simplifyWithAttributes(
      indices,
      positions,
      3,
      looks,
      WEIGHTS.length,
      WEIGHTS,
      null,
      target,
      error,
      ['Prune', 'Permissive'],
    )[0];
}

async function sheetOf(textures: Texture[]): Promise<Sheet> {
  const columns = Math.max(Math.ceil(Math.sqrt(textures.length)), 1);
  const rows = Math.max(Math.ceil(textures.length / columns), 1);
  const extras = { columns, rows, expressions: [], use: 'multiply' as const };
  if (textures.length === 0) return { extras, image: null };
  const sides = await Promise.all(
    textures.map((texture) => withImage(texture, async (image) => (await image.metadata()).width)),
  );
  const pixels = Math.min(clamp(Math.max(...sides), PIXELS.fewest, PIXELS.most), Math.floor(PIXELS.sheet / columns));
  const cells = textures.map((texture, cell) =>
    withImage(texture, async (image) => {
      // A small texture is a palette, whose cells must keep their edges.
      const kernel = sides[cell] < PIXELS.fewest ? 'nearest' : 'lanczos3';
      const solid = await image
        .removeAlpha()
        .resize(pixels, pixels, { fit: 'fill', kernel })
        .toColourspace('srgb')
        .raw()
        .toBuffer();
      return sharp(solid, { raw: { width: pixels, height: pixels, channels: 3 } })
        .ensureAlpha()
        .raw()
        .toBuffer();
    }),
  );
  return { extras, image: await encode(await Promise.all(cells), columns, rows, pixels) };
}

async function withImage<Result>(
  texture: Texture,
  use: (image: ReturnType<typeof sharp>) => Promise<Result>,
): Promise<Result> {
  try {
    return await use(sharp(texture.getImage() ?? new Uint8Array()));
  } catch (cause) {
    throw new Error(`The texture "${texture.getName()}" is damaged, or is not PNG, JPEG or WebP`, { cause });
  }
}
