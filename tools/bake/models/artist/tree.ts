import type { Document, Node } from '@gltf-transform/core';
import { Matrix4, Quaternion, Vector3 } from 'three';

/** A matrix with no thickness cannot be undone, so a thing that a clip shrinks away keeps this much. */
const LEAST_SCALE = 1e-4;

/** A node's place in its parent's space. */
export type Placing = Record<'translation' | 'rotation' | 'scale', number[]>;

/** The nodes of a file's scene, parents first. */
export class Tree {
  readonly nodes: Node[] = [];
  /** By node, an index or -1. */
  readonly parents: number[];
  /** By node, from its space to the model's. */
  readonly rest: Matrix4[];

  constructor(document: Document) {
    const root = document.getRoot();
    const tops = (root.getDefaultScene() ?? root.listScenes()[0])?.listChildren() ?? [];
    // Some exporters leave the skeleton out of the scene.
    const all = new Set([...tops, ...root.listSkins().flatMap((skin) => skin.listJoints().map(topOf))]);
    for (const node of all) for (const child of node.listChildren()) all.add(child);
    this.nodes = [...all];
    this.parents = this.nodes.map((node) => this.nodes.indexOf(node.getParentNode() as Node));
    this.rest = this.matricesOf(this.restPlacings());
  }

  restPlacings(): Placing[] {
    return this.nodes.map((node) => ({
      translation: node.getTranslation(),
      rotation: node.getRotation(),
      scale: node.getScale(),
    }));
  }

  matricesOf(placings: Placing[]): Matrix4[] {
    const matrices: Matrix4[] = [];
    for (const [index, { translation, rotation, scale }] of placings.entries()) {
      const sizes = scale.map((size) => (Math.abs(size) < LEAST_SCALE ? LEAST_SCALE : size));
      const turn = new Quaternion().fromArray(rotation).normalize();
      const matrix = new Matrix4().compose(new Vector3().fromArray(translation), turn, new Vector3().fromArray(sizes));
      matrices.push(matrix.premultiply(matrices[this.parents[index]] ?? new Matrix4()));
    }
    return matrices;
  }

  headOf(node: number): Vector3 {
    return new Vector3().setFromMatrixPosition(this.rest[node]);
  }
}

function topOf(node: Node): Node {
  const line = new Set([node]);
  for (const each of line) line.add(each.getParentNode() ?? each);
  return [...line].pop() as Node;
}
