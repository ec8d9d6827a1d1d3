import type { Triple } from '../core/vector.ts';

/** How a shape is coloured. The foliage shader draws bark, and the stone shader the rest. */
export const SURFACES = { plain: 0, rock: 1, masonry: 2, bark: 3, glow: 4, mountain: 5 } as const;
export type Surface = keyof typeof SURFACES;

/** What a plant's mesh is made of, beside its leaf cards. Only boughs, bark and caps take the placement's tint. */
export const TISSUES = { bough: 0, cap: 1, stalk: 2, bark: SURFACES.bark, gills: 4, frond: 5 } as const;

/** A range of a shape's indices, drawn while the distance is under `reach` times the placement's largest scale, or a plant's height. */
export interface DetailLevel {
  start: number;
  count: number;
  reach: number;
}

/** Vertices, with three numbers each but for `details`, which has four. */
export interface MeshData {
  positions: Float32Array;
  normals: Int8Array;
  /** In sRGB. */
  colours: Uint8Array;
  /**
   * Stone: an offset that follows the placement's smallest scale, so that bevels stay even; then its surface.
   * Foliage: the texture's u and v, then a leaf card's rank and its turn; or, if it is no card, 0 and its tissue.
   */
  details: Float32Array;
  indices: Uint16Array;
}

/** A reach that no distance exceeds. JSON has no infinity. */
export const ENDLESS_REACH = 1e9;

/**
 * Beyond `fullReach` a crown shows only the leaf cards ranked under `(fullReach / reach) ** falloff`, and they grow to
 * fill in. A level of detail leaves out only cards that have already shrunk away, so it never pops.
 */
export const LEAF_THINNING = { fullReach: 2.2, falloff: 1.8, leastShare: 0.006 } as const;

/** A mesh and everywhere that it stands. */
export interface Shape extends MeshData {
  name: string;
  material: 'stone' | 'foliage';
  castsShadow: boolean;
  /** Stone has these: where each vertex lies on the next level of detail, and the normal there. */
  farPositions?: Float32Array;
  farNormals?: Int8Array;
  /** How it darkens the ground round it, out to `radius` times its width. */
  footShade?: { radius: number; strength: number };
  /** Nearest first. Each turns into the next towards its reach, and the last dwindles to nothing. */
  levels: DetailLevel[];
  /** `PLACEMENT.floats` numbers each. */
  placements: Float32Array;
}

/** Where each part of a placement starts: a position, a quaternion, a scale, a linear tint and a style (pieces.ts). */
export const PLACEMENT = { position: 0, turn: 3, size: 7, tint: 10, style: 13, floats: 14 } as const;

/** The ground map's channels, four bytes for each height sample. */
export const GROUND = { path: 0, sand: 1, openness: 2, cover: 3 } as const;
/** The cover channel runs from embers at 0, through this, to flowers at 255. */
export const PLAIN_COVER = 128;
/** The path and sand channels hold the distance to an edge: 0 is this far inside and 255 this far outside. */
export const GROUND_REACH_METRES = 4;

/** A ribbon of water: the middle of each of its rows, three numbers each, from the spring to the pool. */
export interface Waterfall {
  course: number[];
  /** The first row that is in the air. */
  lipRow: number;
  yaw: number;
  widthMetres: number;
}

/** Something that lights an interior's stone: a flame if it is `warm`, and otherwise in the theme's colour. */
export interface Lamp {
  at: Triple;
  reachMetres: number;
  strength: number;
  /** 0 if it has none. */
  haloMetres: number;
  warm: boolean;
}

export interface HallLights {
  lamps: Lamp[];
  /** Sunlight from the middle of a skylight. */
  shafts: { at: Triple; dropMetres: number; widthMetres: number }[];
}

/** What the bake makes for drawing a level. */
export interface Scenery {
  ground: Uint8Array;
  /** A square of cells over the level: the share of each biome but the first, a byte each. */
  biomes: Uint8Array;
  shapes: Shape[];
  waterfalls: Waterfall[];
  /** An interior has these. */
  lights?: HallLights;
  /** Two bytes a pixel, light then cover, in a grid of `columns` by `rows` clouds. */
  clouds: { width: number; height: number; columns: number; rows: number; pixels: Uint8Array };
}

const ARRAYS = { Float32Array, Int8Array, Uint8Array, Uint16Array };
const WORD_BYTES = 4;
/** The numbers that belong together in each kind of array. */
const RECORD_LENGTHS: Record<string, number> = {
  ground: 4,
  biomes: 4,
  pixels: 2,
  positions: 3,
  normals: 3,
  farPositions: 3,
  farNormals: 3,
  colours: 3,
  details: 4,
  placements: PLACEMENT.floats,
};

interface ArrayReference {
  array: keyof typeof ARRAYS;
  offset: number;
  length: number;
  /** The bytes of one vertex, placement or pixel. */
  stride: number;
}

/** Turns a table of bytes, `columns` wide, so that its columns become rows. */
function transpose(bytes: Uint8Array, columns: number): Uint8Array {
  const turned = new Uint8Array(bytes.length);
  const rows = (bytes.length / columns) | 0;
  for (let row = 0, from = 0; row < rows; row++) {
    for (let to = row; to < bytes.length; to += rows) turned[to] = bytes[from++];
  }
  return turned;
}

/**
 * The length of a JSON header, the header, then the typed arrays that it refers to. Each holds the first byte of every
 * record, then the second and so on, as like bytes together gzip far better.
 */
export function encodeScenery(scenery: Scenery): Uint8Array {
  const chunks: { offset: number; bytes: Uint8Array }[] = [];
  let end = 0;
  const json = JSON.stringify(scenery, (key, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const offset = end;
    const { length, BYTES_PER_ELEMENT } = value as Uint8Array;
    const record = RECORD_LENGTHS[key];
    const stride = BYTES_PER_ELEMENT * (length % record === 0 ? record : 1);
    chunks.push({ offset, bytes: transpose(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), stride) });
    end += value.byteLength;
    return { array: value.constructor.name, offset, length, stride };
  });
  const header = new TextEncoder().encode(json);
  const bodyStart = WORD_BYTES + header.length;
  const file = new Uint8Array(bodyStart + end);
  new DataView(file.buffer).setUint32(0, header.length, true);
  file.set(header, WORD_BYTES);
  for (const { offset, bytes } of chunks) file.set(bytes, bodyStart + offset);
  return file;
}

function partsOf(file: Uint8Array): { json: string; body: Uint8Array } {
  const bodyStart = WORD_BYTES + new DataView(file.buffer, file.byteOffset).getUint32(0, true);
  return { json: new TextDecoder().decode(file.subarray(WORD_BYTES, bodyStart)), body: file.subarray(bodyStart) };
}

/** The ground map's channels in the order of `GROUND`, a byte for each height sample. Nothing is copied. */
export function groundChannels(file: Uint8Array): Uint8Array[] {
  const { json, body } = partsOf(file);
  const { offset, length, stride } = JSON.parse(json).ground as ArrayReference;
  const samples = length / stride;
  return Array.from({ length: stride }, (_, channel) => body.subarray(offset + channel * samples).subarray(0, samples));
}

export function decodeScenery(file: Uint8Array): Scenery {
  const { json, body } = partsOf(file);
  return JSON.parse(json, (_key, value) => {
    if (!value?.array) return value;
    const { array, offset, length, stride } = value as ArrayReference;
    const bytes = body.subarray(offset, offset + length * ARRAYS[array].BYTES_PER_ELEMENT);
    return new ARRAYS[array](transpose(bytes, bytes.length / stride).buffer as ArrayBuffer);
  });
}
