import {
  Box3,
  type BufferAttribute,
  BufferGeometry,
  type Matrix4,
  type Mesh,
  type Object3D,
  SkinnedMesh,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { ContentError, problemsOf } from '../../content/problems.ts';
import type { Resources } from '../../content/resources.ts';
import { beginSlice } from '../slices.ts';
import { leaveClips, readClips } from './clip.ts';
import type { ClipNames } from './clip-names.ts';
import type { AtlasExtras, BoneExtras } from './model-format.ts';
import type { Clip, Pose } from './pose.ts';

/** A node of the model. Parents come before their children. */
interface Joint extends Omit<BoneExtras, 'tip'> {
  name: string;
  /** An index, or -1. */
  parent: number;
  /** Where the bone ends, in its own space. */
  tip: Vector3;
}

/** Ties vertices to a joint. */
interface Binding {
  joint: number;
  /** From the mesh's space to the joint's. */
  inverse: Matrix4;
}

interface Atlas extends AtlasExtras {
  texture: Texture | null;
}

/** A baked glTF: one skinned mesh for the character shader. */
export interface Model {
  name: string;
  /** Levels of detail, finest first. They share their vertices. */
  geometries: BufferGeometry[];
  /** The sides of the box that holds it at rest, in metres. */
  size: Vector3;
  atlas: Atlas;
  joints: Joint[];
  /** What `skinIndex` counts. */
  bindings: Binding[];
  rest: Pose;
  clips: ReadonlyMap<string, Clip>;
  dispose(): void;
}

/** Loads the resource `models/NAME`. The caller disposes of it. */
export async function loadModel(resources: Resources, name: string, usedBy: string): Promise<Model> {
  return parseModel(name, await resources.load(`models/${name}`, usedBy));
}

export async function parseModel(name: string, bytes: Uint8Array): Promise<Model> {
  try {
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(leaveClips);
    const gltf = await loader.parseAsync(new Uint8Array(bytes).buffer, '');
    return await toModel(name, gltf);
  } catch (error) {
    throw new ContentError([`The model "${name}" is not a usable .glb file: ${problemsOf(error)}.`]);
  }
}

/** Sends its picture to the GPU between frames. Left to the first frame that draws it, that makes the frame late. */
export async function uploadAtlas(renderer: WebGLRenderer, { atlas }: Model): Promise<void> {
  await beginSlice();
  if (atlas.texture) renderer.initTexture(atlas.texture);
}

/** The model with each clip that it lacks played by its stand-in, and with those of `loops` looping. */
export function withStandIns(model: Model, names: ClipNames, loops: readonly string[] = []): Model {
  const clips = new Map(model.clips);
  for (const [name, standIn] of Object.entries(names)) {
    const borrowed = standIn === null ? undefined : clips.get(standIn);
    const clip = clips.get(name) ?? (borrowed && { ...borrowed, name, strideMetres: 0, loop: false });
    if (clip) clips.set(name, loops.includes(name) ? { ...clip, loop: true } : clip);
  }
  return { ...model, clips };
}

/** The cell of an expression, for the shader. One that the model lacks gives its default. */
export function expressionCell({ atlas }: Model, expression: string): number {
  return Math.max(atlas.expressions.indexOf(expression), 0);
}

/** The index of a joint, or -1. */
export function jointIndex({ joints }: Model, name: string): number {
  return joints.findIndex((joint) => joint.name === name);
}

async function toModel(name: string, gltf: GLTF): Promise<Model> {
  const nodes: Object3D[] = [];
  gltf.scene.traverse((node) => nodes.push(node));
  const mesh = nodes.find((node) => node instanceof SkinnedMesh);
  if (!mesh?.material.userData.atlas) throw new Error('it has not been through the bake');
  const { bones, boneInverses } = mesh.skeleton;
  const { geometries, atlas } = await surfaceOf(gltf, mesh);
  if (atlas.texture) atlas.texture.anisotropy = 4;
  const clips = await readClips(gltf.parser, nodes);
  return {
    name,
    geometries,
    size: new Box3()
      .setFromBufferAttribute(geometries[0].attributes.position as BufferAttribute)
      .getSize(new Vector3()),
    atlas,
    joints: nodes.map((node) => ({
      ...(node.userData as BoneExtras),
      name: node.name,
      parent: node.parent ? nodes.indexOf(node.parent) : -1,
      tip: new Vector3(...((node.userData as BoneExtras).tip ?? node.children[0]?.position ?? [])),
    })),
    bindings: bones.map((bone, index) => ({ joint: nodes.indexOf(bone), inverse: boneInverses[index] })),
    rest: Float32Array.from(nodes.flatMap(({ position, quaternion, scale }) => [...position, ...quaternion, ...scale])),
    clips,
    dispose() {
      for (const geometry of geometries) geometry.dispose();
      atlas.texture?.dispose();
    },
  };
}

async function surfaceOf(gltf: GLTF, finest: Mesh): Promise<Pick<Model, 'geometries' | 'atlas'>> {
  const details: Mesh[] = await gltf.parser.getDependencies('mesh');
  const { _surface: surface, ...standard } = finest.geometry.attributes;
  const geometries = details.map((detail) => {
    const geometry = new BufferGeometry().setIndex(detail.geometry.index);
    geometry.attributes = { ...standard, surface };
    return geometry;
  });
  const { map, userData } = finest.material as Mesh['material'] & {
    map: Texture | null;
    userData: { atlas: AtlasExtras };
  };
  return { geometries, atlas: { ...userData.atlas, texture: map } };
}
