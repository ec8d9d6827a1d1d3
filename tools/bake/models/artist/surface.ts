import { type Material, type Node, Primitive, type Texture } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { convertPrimitiveToTriangles } from '@gltf-transform/functions';
import { Color, Matrix3, Matrix4, Vector2, Vector3 } from 'three';
import { BONES_PER_VERTEX } from '../../../../assets/models/kit/index.ts';
import { FINISHES, MARKS, OUTLINE_UNIT, PIECE_UNIT, PIECES } from '../../../../src/render/actors/model-format.ts';
import { type PackedVertex, packPosition, toByte } from '../mesh.ts';
import type { Tree } from './tree.ts';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
const UV_STEPS = 8192;
/** An even emission this bright makes a material glow. */
const GLOWS_FROM = 0.5;

/** A vertex in the model's space, at rest. Each `joint` is a node of the tree; the strongest is first. */
export interface LooseVertex extends Omit<PackedVertex, 'joints' | 'weights'> {
  held: { joint: number; weight: number }[];
}

/** All of a file's meshes as one. */
export class Surface {
  readonly vertices: LooseVertex[] = [];
  readonly indices: number[] = [];
  /** In the order of their cells in the atlas. */
  readonly textures: Texture[] = [];

  constructor(private readonly tree: Tree) {
    for (const node of tree.nodes) {
      for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
        if ([TRIANGLE_STRIP, TRIANGLE_FAN].includes(primitive.getMode())) convertPrimitiveToTriangles(primitive);
        if (primitive.getMode() === TRIANGLES) this.add(node, primitive);
      }
    }
  }

  private add(node: Node, primitive: Primitive): void {
    const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
    const given = primitive.getIndices()?.getArray() ?? Array.from({ length: count }, (_, index) => index);
    const corners = Array.from<number>(given).slice(0, given.length - (given.length % 3));
    if (corners.some((corner) => corner >= count)) throw new Error(`The mesh of "${node.getName()}" is damaged`);
    const place = this.placerOf(node, primitive);
    const paint = this.painterOf(primitive);
    const first = this.vertices.length;
    const isMirrored = !node.getSkin() && this.tree.rest[this.tree.nodes.indexOf(node)].determinant() < 0;
    for (let vertex = 0; vertex < count; vertex++) this.vertices.push({ ...place(vertex), ...paint(vertex) });
    const own = (isMirrored ? corners.reverse() : corners).map((corner) => first + corner);
    if (!primitive.getAttribute('NORMAL')) this.addNormals(own);
    for (const corner of own) this.indices.push(corner);
  }

  /** A mesh without a skin is bound whole to its own node. */
  private placerOf(
    node: Node,
    primitive: Primitive,
  ): (vertex: number) => Pick<LooseVertex, 'position' | 'normal' | 'held'> {
    const { nodes, rest } = this.tree;
    const skin = primitive.getAttribute('JOINTS_0') ? node.getSkin() : null;
    const joints = (skin?.listJoints() ?? [node]).map((joint) => nodes.indexOf(joint));
    const toModel = joints.map((joint, index) => {
      const inverse = skin?.getInverseBindMatrices()?.getElement(index, []);
      return rest[joint].clone().multiply(inverse ? new Matrix4().fromArray(inverse) : new Matrix4());
    });
    const toNormals = toModel.map((matrix) => new Matrix3().getNormalMatrix(matrix));
    return (vertex) => {
      const slots = skin ? read(primitive, 'JOINTS_0', vertex, [0]) : [0];
      const shares = skin ? read(primitive, 'WEIGHTS_0', vertex, [1]) : [1];
      const given = slots
        .map((slot, at) => ({ slot, weight: shares[at] }))
        .filter(({ slot, weight }) => weight > 0 && slot < joints.length);
      const held =
        given.length > 0
          ? given.sort((a, b) => b.weight - a.weight).slice(0, BONES_PER_VERTEX)
          : [{ slot: 0, weight: 1 }];
      const total = held.reduce((sum, { weight }) => sum + weight, 0);
      const [position, normal] = [new Vector3(), new Vector3()];
      for (const { slot, weight } of held) {
        position.addScaledVector(
          new Vector3(...read(primitive, 'POSITION', vertex, [])).applyMatrix4(toModel[slot]),
          weight / total,
        );
        normal.addScaledVector(
          new Vector3(...read(primitive, 'NORMAL', vertex, [])).applyNormalMatrix(toNormals[slot]),
          weight,
        );
      }
      if (!Number.isFinite(position.length() + normal.length()))
        throw new Error(`The mesh of "${node.getName()}" has a vertex that is not a number`);
      return {
        position: packPosition(position.toArray()),
        normal: normal.normalize().toArray(),
        held: held.map(({ slot, weight }) => ({ joint: joints[slot], weight: weight / total })),
      };
    };
  }

  private painterOf(primitive: Primitive): (vertex: number) => Pick<LooseVertex, 'colour' | 'uv' | 'surface'> {
    const material = primitive.getMaterial();
    const info = material?.getBaseColorTextureInfo();
    const transform = info?.getExtension<Transform>('KHR_texture_transform');
    const uvName = `TEXCOORD_${transform?.getTexCoord() ?? info?.getTexCoord() ?? 0}`;
    const texture = primitive.getAttribute(uvName) ? material?.getBaseColorTexture() : null;
    if (texture && !this.textures.includes(texture)) this.textures.push(texture);
    const [offset, scale] = [transform?.getOffset() ?? [0, 0], transform?.getScale() ?? [1, 1]];
    const toUv = new Matrix3()
      .makeScale(scale[0], scale[1])
      .premultiply(new Matrix3().makeRotation(-(transform?.getRotation() ?? 0)))
      .premultiply(new Matrix3().makeTranslation(offset[0], offset[1]));
    const { colour, finish, marks } = lookOf(material);
    const surface = [finish, OUTLINE_UNIT, texture ? this.textures.indexOf(texture) : 0, marks];
    return (vertex) => ({
      colour: [
        ...new Color()
          .fromArray(read(primitive, 'COLOR_0', vertex, [1, 1, 1]))
          .multiply(colour)
          .toArray(),
        texture ? 1 : 0,
      ].map(toByte),
      uv: new Vector2(...(texture ? read(primitive, uvName, vertex, []) : []))
        .applyMatrix3(toUv)
        .toArray()
        .map((share) => Math.round(share * UV_STEPS) / UV_STEPS),
      surface,
    });
  }

  private addNormals(corners: number[]): void {
    for (let at = 0; at < corners.length; at += 3) {
      const triangle = corners.slice(at, at + 3).map((corner) => this.vertices[corner]);
      const [a, b, c] = triangle.map(({ position }) => new Vector3().fromArray(position));
      const normal = b.sub(a).cross(c.sub(a));
      for (const vertex of triangle) vertex.normal = new Vector3().fromArray(vertex.normal).add(normal).toArray();
    }
    for (const corner of new Set(corners))
      this.vertices[corner].normal = new Vector3().fromArray(this.vertices[corner].normal).normalize().toArray();
  }
}

function read(primitive: Primitive, attribute: string, vertex: number, otherwise: number[]): number[] {
  return primitive.getAttribute(attribute)?.getElement(vertex, []) ?? otherwise;
}

/** The words of a material's name choose what plain glTF cannot say: "Cap tinted", "sword_metal", "Crown only-elite". */
function lookOf(material: Material | null): { colour: Color; finish: number; marks: number } {
  const words = (material?.getName() ?? '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  const emission = material && !material.getEmissiveTexture() ? material.getEmissiveFactor() : [0, 0, 0];
  const glows = Math.max(...emission) >= GLOWS_FROM;
  const finish = glows ? 'glow' : (FINISHES.findLast((each) => words.includes(each)) ?? 'cloth');
  const piece = PIECES.findIndex((each) => words.includes('only') && each === words[words.indexOf('only') + 1]);
  return {
    colour: new Color().fromArray(glows ? emission : (material?.getBaseColorFactor() ?? [1, 1, 1])),
    finish: FINISHES.indexOf(finish),
    marks: (words.includes('tinted') ? MARKS.tinted : 0) | (Math.max(piece, 0) * PIECE_UNIT),
  };
}
