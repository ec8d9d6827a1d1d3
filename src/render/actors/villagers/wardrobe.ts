import {
  type BufferAttribute,
  BufferGeometry,
  DataTexture,
  GLBufferAttribute,
  type InterleavedBufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  Sphere,
  SRGBColorSpace,
  type Texture,
  Vector2,
  type WebGLRenderer,
} from 'three';
import type { Model } from '../model.ts';
import { VILLAGER_LIMITS } from '../model-format.ts';

const { vertices: SLOT_VERTICES, bones: SLOT_BONES, columns, rows, picturePixels } = VILLAGER_LIMITS;
const SLOTS_ACROSS = 4;
export const SLOTS = SLOTS_ACROSS * SLOTS_ACROSS;

/** How each attribute lies in its buffer: the type of a number, how many there are, their bytes, and whether they are shares. */
const LAYOUT = {
  position: ['FLOAT', 3, 4, false],
  normal: ['BYTE', 4, 1, true],
  color: ['UNSIGNED_BYTE', 4, 1, true],
  uv: ['UNSIGNED_SHORT', 2, 2, true],
  skinIndex: ['UNSIGNED_SHORT', 4, 2, false],
  skinWeight: ['UNSIGNED_BYTE', 4, 1, true],
  surface: ['UNSIGNED_BYTE', 4, 1, false],
} as const;
type Attribute = keyof typeof LAYOUT;
const UNPACKING = [
  'UNPACK_ROW_LENGTH',
  'UNPACK_IMAGE_HEIGHT',
  'UNPACK_SKIP_PIXELS',
  'UNPACK_SKIP_ROWS',
  'UNPACK_SKIP_IMAGES',
] as const;
const ATTRIBUTES = Object.keys(LAYOUT) as Attribute[];
/** Where a vertex's `surface` names its picture. */
const CELL_BYTE = 2;

/** A model's place in the wardrobe. */
export interface Costume {
  slot: number;
  firstBone: number;
  /** Each level of detail's triangles, as indices of the wardrobe's vertices. */
  details: Uint16Array[];
  /** The cell of each of the model's expressions in the wardrobe's atlas. */
  cells: number[];
}

/** Whether a model is a small baked one, which can share the wardrobe. */
export function fitsWardrobe({ atlas, bindings, geometries }: Model): boolean {
  const hasGrid = atlas.columns === columns && atlas.rows === rows;
  const isSmall = bindings.length <= SLOT_BONES && geometries[0].attributes.position.count <= SLOT_VERTICES;
  const coarsest = (geometries.at(-1)?.index?.count ?? Infinity) / 3;
  const picturesFit = !atlas.texture || (hasGrid && atlas.texture.width === columns * picturePixels);
  return atlas.use === 'overlay' && picturesFit && isSmall && coarsest <= VILLAGER_LIMITS.coarsestTriangles;
}

/** The vertices and pictures of many models, in one set of buffers and one texture. The heap keeps no copy of them. */
export class Wardrobe {
  readonly geometry = new BufferGeometry();
  readonly atlas: Model['atlas'];
  private readonly gl: WebGL2RenderingContext;
  private readonly buffers = {} as Record<Attribute, WebGLBuffer>;
  private readonly freeSlots = Array.from({ length: SLOTS }, (_, slot) => slot);

  constructor(private readonly renderer: WebGLRenderer) {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const count = SLOTS * SLOT_VERTICES;
    this.gl = gl;
    for (const name of ATTRIBUTES) {
      const [type, size, bytes, normalised] = LAYOUT[name];
      this.buffers[name] = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[name]);
      gl.bufferData(gl.ARRAY_BUFFER, count * size * bytes, gl.STATIC_DRAW);
      const attribute = new GLBufferAttribute(this.buffers[name], gl[type], size, bytes, count, normalised);
      this.geometry.setAttribute(name, attribute as unknown as BufferAttribute);
    }
    this.geometry.boundingSphere = new Sphere();
    const grid = { columns: columns * SLOTS_ACROSS, rows: rows * SLOTS_ACROSS };
    this.atlas = { ...grid, expressions: [], use: 'overlay', texture: blankTexture(grid.columns, grid.rows) };
  }

  /** Copies in a model that fits, which may then drop its own meshes. Returns `null` if there is no room. */
  hang(model: Model): Costume | null {
    const slot = this.freeSlots.shift();
    if (slot === undefined) return null;
    const { gl, renderer, atlas } = this;
    const [column, row] = [(slot % SLOTS_ACROSS) * columns, Math.floor(slot / SLOTS_ACROSS) * rows];
    const cellOf = (cell: number): number =>
      (row + Math.floor(cell / columns)) * atlas.columns + column + (cell % columns);
    for (const name of ATTRIBUTES) {
      const [, size, bytes] = LAYOUT[name];
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[name]);
      gl.bufferSubData(gl.ARRAY_BUFFER, slot * SLOT_VERTICES * size * bytes, refitted(model, name, slot, cellOf));
    }
    const corner = new Vector2(column, row).multiplyScalar(picturePixels);
    // three asks the GPU for any of these that it has not set itself, and waits for all that is being drawn.
    for (const name of UNPACKING) renderer.state.pixelStorei(gl[name], 0);
    if (model.atlas.texture) renderer.copyTextureToTexture(model.atlas.texture, atlas.texture as Texture, null, corner);
    return {
      slot,
      firstBone: slot * SLOT_BONES,
      details: model.geometries.map(({ index }) => shifted((index as BufferAttribute).array, slot * SLOT_VERTICES)),
      cells: model.atlas.expressions.map((_, cell) => cellOf(cell)),
    };
  }

  remove({ slot }: Costume): void {
    this.freeSlots.push(slot);
  }

  dispose(): void {
    this.geometry.dispose();
    this.atlas.texture?.dispose();
    for (const name of ATTRIBUTES) this.gl.deleteBuffer(this.buffers[name]);
  }
}

function blankTexture(cellsAcross: number, cellsDown: number): Texture {
  const texture = new DataTexture(null, cellsAcross * picturePixels, cellsDown * picturePixels);
  Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true });
  Object.assign(texture, { colorSpace: SRGBColorSpace, anisotropy: 4, needsUpdate: true });
  texture.source.dataReady = false;
  return texture;
}

/** An attribute's numbers, with bones and pictures counted as the wardrobe counts them. Cell 0 stays, for it means the face. */
function refitted(
  { geometries }: Model,
  name: Attribute,
  slot: number,
  cellOf: (cell: number) => number,
): ArrayBufferView {
  const { array } = geometries[0].attributes[name] as BufferAttribute | InterleavedBufferAttribute;
  if (name === 'skinIndex') return shifted(array, slot * SLOT_BONES);
  if (name !== 'surface') return array;
  const surface = array.slice();
  for (let at = CELL_BYTE; at < surface.length; at += LAYOUT.surface[1])
    if (surface[at] > 0) surface[at] = cellOf(surface[at]);
  return surface;
}

function shifted(numbers: ArrayLike<number>, by: number): Uint16Array {
  const out = new Uint16Array(numbers);
  for (let i = 0; i < out.length; i++) out[i] += by;
  return out;
}
