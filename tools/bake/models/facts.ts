import type { GLTF } from '@gltf-transform/core';

const MAGIC = 'glTF';
const VERSION = 2;
/** Where the header's fields are, and where the JSON chunk's text begins. */
const AT = { version: 4, length: 8, jsonLength: 12, json: 20 };

/** The JSON of a binary glTF. It throws, in words, if the file is something else or is cut short. */
export function readGlbJson(bytes: Uint8Array): GLTF.IGLTF {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < AT.json || file.toString('latin1', 0, MAGIC.length) !== MAGIC)
    throw new Error(`${whatItIs(file.toString('latin1', 0, 64))}. Export it as glTF Binary (.glb)`);
  const [version, length, jsonLength] = [AT.version, AT.length, AT.jsonLength].map((at) => file.readUInt32LE(at));
  if (version !== VERSION) throw new Error(`It is glTF ${version}. Export it as glTF ${VERSION}`);
  if (length > file.length) throw new Error(`It is cut short, at ${file.length} of ${length} bytes. Copy it again`);
  try {
    return { ...JSON.parse(file.toString('utf8', AT.json, AT.json + jsonLength)) };
  } catch (cause) {
    throw new Error('Its glTF data is damaged. Export it again', { cause });
  }
}

function whatItIs(start: string): string {
  if (start === '') return 'It is empty';
  if (start.startsWith('version https://git-lfs')) return 'It is a Git LFS pointer, whose file has not been pulled';
  return /^\W*\{/.test(start) ? 'It is JSON, as a .gltf file is' : 'It is not a binary glTF file';
}

/** The names of a baked model's clips, and its height at rest. */
export function factsOf(bytes: Uint8Array): { clips: string[]; heightMetres: number } {
  const { animations = [], meshes = [], accessors = [] } = readGlbJson(bytes);
  const { min = [], max = [] } = accessors[meshes[0].primitives[0].attributes.POSITION];
  return { clips: animations.map(({ name = '' }) => name), heightMetres: max[1] - min[1] };
}
