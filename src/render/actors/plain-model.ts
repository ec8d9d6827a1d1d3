import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FINISHES, OUTLINE_UNIT } from './model-format.ts';

const SHARED_CELL_PIXELS = 1024;

/** Ties vertices to a joint. */
export interface Binding {
  joint: number;
  /** From the mesh's space to the joint's. */
  inverse: Matrix4;
}

/** A mesh without a skin is bound whole to its own node. */
export function bindingsOf(mesh: Mesh, nodes: Object3D[]): Binding[] {
  if (!(mesh instanceof SkinnedMesh)) return [{ joint: nodes.indexOf(mesh), inverse: new Matrix4() }];
  const { bones, boneInverses } = mesh.skeleton;
  return bones.map((bone, index) => ({ joint: nodes.indexOf(bone), inverse: boneInverses[index] }));
}

interface PlainSurface {
  geometries: BufferGeometry[];
  atlas: { texture: Texture | null; columns: number; rows: number; expressions: string[]; use: 'multiply' };
}

/** Gives an artist's meshes and materials the form of a baked model: one geometry and one texture. */
export function mergePlainMeshes(meshes: Mesh[]): PlainSurface {
  const textures = [...new Set(meshes.flatMap((mesh) => materialOf(mesh).map ?? []))];
  let firstBinding = 0;
  const geometries = meshes.map((mesh) => {
    const geometry = standardised(mesh, firstBinding, textures.indexOf(materialOf(mesh).map as Texture));
    firstBinding += mesh instanceof SkinnedMesh ? mesh.skeleton.bones.length : 1;
    return geometry;
  });
  const side = Math.max(Math.ceil(Math.sqrt(textures.length)), 1);
  const texture = textures.length > 1 ? tiled(textures, side) : (textures[0] ?? null);
  return {
    geometries: [mergeGeometries(geometries)],
    atlas: { texture, columns: side, rows: side, expressions: [], use: 'multiply' },
  };
}

function materialOf(mesh: Mesh): MeshStandardMaterial {
  return mesh.material as MeshStandardMaterial;
}

function standardised(mesh: Mesh, firstBinding: number, cell: number): BufferGeometry {
  const source = mesh.geometry;
  if (!source.hasAttribute('normal')) source.computeVertexNormals();
  const { count } = source.getAttribute('position');
  const geometry = new BufferGeometry();
  const copy = (name: string, defaults: number[], adjust = (value: number, _axis: number): number => value): void => {
    const from = mesh instanceof SkinnedMesh || !name.startsWith('skin') ? source.attributes[name] : undefined;
    const values = Float32Array.from({ length: count * defaults.length }, (_, at) => {
      const [vertex, axis] = [Math.floor(at / defaults.length), at % defaults.length];
      return adjust(from && axis < from.itemSize ? from.getComponent(vertex, axis) : defaults[axis], axis);
    });
    geometry.setAttribute(name, new BufferAttribute(values, defaults.length));
  };
  const colour = materialOf(mesh).color.toArray();
  copy('position', [0, 0, 0]);
  copy('normal', [0, 1, 0]);
  copy('uv', [0, 0]);
  copy('color', [1, 1, 1, 1], (value, axis) => (axis < 3 ? value * colour[axis] : Number(cell >= 0)));
  copy('skinIndex', [0, 0, 0, 0], (value) => value + firstBinding);
  copy('skinWeight', [1, 0, 0, 0]);
  copy('surface', [FINISHES.indexOf('cloth'), OUTLINE_UNIT, Math.max(cell, 0), 0]);
  return geometry.setIndex(source.index ?? Array.from({ length: count }, (_, index) => index));
}

function tiled(textures: Texture[], side: number): Texture {
  const size = SHARED_CELL_PIXELS;
  const canvas = new OffscreenCanvas(side * size, side * size);
  const context = canvas.getContext('2d');
  for (const [cell, { image }] of textures.entries()) {
    context?.drawImage(image as CanvasImageSource, (cell % side) * size, Math.floor(cell / side) * size, size, size);
  }
  return Object.assign(new CanvasTexture(canvas), { flipY: false, colorSpace: SRGBColorSpace });
}
