import { type Document, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer';
import { readGlbJson } from '../facts.ts';

/** What to do instead, for each extension that the bake has no decoder for. */
const UNREADABLE: Record<string, string> = {
  KHR_draco_mesh_compression: 'Its meshes are compressed with Draco. Export it without compression',
  KHR_texture_basisu: 'Its textures are KTX2. Export it with PNG, JPEG or WebP textures',
};

/** Opens a binary glTF, or says why it cannot be. */
export async function readGlb(bytes: Uint8Array): Promise<Document> {
  const { extensionsUsed = [], images = [], buffers = [] } = readGlbJson(bytes);
  const refusal = extensionsUsed.find((name) => Object.hasOwn(UNREADABLE, name));
  if (refusal) throw new Error(UNREADABLE[refusal]);
  const outside = [...images, ...buffers].find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
  if (outside) throw new Error(`It needs another file, "${outside.uri}". Export it with everything embedded`);
  await MeshoptDecoder.ready;
  const io = new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  return io.readBinary(new Uint8Array(bytes)).catch((cause: Error) => {
    throw new Error(`Its glTF data is damaged (${cause.message}). Export it again`, { cause });
  });
}
