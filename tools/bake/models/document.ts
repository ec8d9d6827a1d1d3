import { type Accessor, Document, type GLTF, type Material, type Node, type TypedArray } from '@gltf-transform/core';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { Matrix4 } from 'three';
import { type Bone, boneIndex, type Clip, Pose, type Recipe, vector } from '../../../assets/models/kit/index.ts';
import { type BoneExtras, type ClipExtras, SURFACE_ATTRIBUTE } from '../../../src/render/actors/model-format.ts';
import type { Sheet } from './atlas.ts';
import { sampleChannels } from './clips.ts';
import type { BakedMesh, PackedVertex } from './mesh.ts';

/** The scene holds the finest mesh. The others share its vertices, and belong to no node. */
export function buildDocument(recipe: Pick<Recipe, 'bones' | 'clips'>, atlas: Sheet, mesh: BakedMesh): Document {
  const document = new Document();
  document.createBuffer();
  const scene = document.createScene();
  const joints = addJoints(document, recipe.bones);
  addMeshes(document, mesh, atlas);

  const inverses = recipe.bones.flatMap(({ head }) => new Matrix4().makeTranslation(vector(head).negate()).elements);
  const skin = document.createSkin().setInverseBindMatrices(addAccessor(document, 'MAT4', Float32Array.from(inverses)));
  for (const joint of joints) {
    skin.addJoint(joint);
    if (!joint.getParentNode()) scene.addChild(joint);
  }
  scene.addChild(document.createNode().setMesh(document.getRoot().listMeshes()[0]).setSkin(skin));
  for (const [name, clip] of Object.entries(recipe.clips ?? {})) addClip(document, recipe.bones, joints, name, clip);
  return document;
}

function addAccessor(document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor {
  return document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);
}

function addJoints(document: Document, bones: readonly Bone[]): Node[] {
  if (bones.length === 0 || bones.length > 256) throw new Error(`It has ${bones.length} bones; it needs 1 to 256`);
  const rest = new Pose(bones);
  const joints = bones.map(({ name, head, tip, swing, solidMetres, stowAt }, index) => {
    if (boneIndex(bones, name) !== index) throw new Error(`Two bones are named "${name}"`);
    const extras = { tip: vector(tip).sub(vector(head)).toArray(), swing, solidMetres, stowAt } satisfies BoneExtras;
    const { position, quaternion } = rest.joints[index];
    return document
      .createNode(name)
      .setTranslation(position.toArray())
      .setRotation(quaternion.toArray())
      .setExtras(extras);
  });
  for (const [index, { parent }] of bones.entries())
    if (parent) joints[boneIndex(bones, parent)].addChild(joints[index]);
  return joints;
}

function addMaterial(document: Document, { extras, image }: Sheet): Material {
  const material = document.createMaterial().setMetallicFactor(0).setDoubleSided(true).setExtras({ atlas: extras });
  if (!image) return material;
  document.createExtension(EXTTextureWebP).setRequired(true);
  return material.setBaseColorTexture(document.createTexture().setImage(image).setMimeType('image/webp'));
}

function addMeshes(document: Document, { vertices, details }: BakedMesh, atlas: Sheet): void {
  const material = addMaterial(document, atlas);
  const all = (field: keyof PackedVertex): number[] => vertices.flatMap((vertex) => vertex[field]);
  const attributes = {
    POSITION: addAccessor(document, 'VEC3', Float32Array.from(all('position'))),
    NORMAL: addAccessor(document, 'VEC3', Float32Array.from(all('normal'))),
    COLOR_0: addAccessor(document, 'VEC4', Uint8Array.from(all('colour'))).setNormalized(true),
    TEXCOORD_0:
      atlas.extras.use === 'multiply'
        ? addAccessor(document, 'VEC2', Float32Array.from(all('uv')))
        : addAccessor(document, 'VEC2', Uint16Array.from(all('uv'))).setNormalized(true),
    JOINTS_0: addAccessor(document, 'VEC4', Uint8Array.from(all('joints'))),
    WEIGHTS_0: addAccessor(document, 'VEC4', Uint8Array.from(all('weights'))).setNormalized(true),
    [SURFACE_ATTRIBUTE]: addAccessor(document, 'VEC4', Uint8Array.from(all('surface'))),
  };
  for (const [level, indices] of details.entries()) {
    const compact = vertices.length < 0xffff ? Uint16Array.from(indices) : Uint32Array.from(indices);
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(addAccessor(document, 'SCALAR', compact));
    for (const [semantic, accessor] of Object.entries(attributes)) primitive.setAttribute(semantic, accessor);
    document.createMesh(`detail${level}`).addPrimitive(primitive);
  }
}

function addClip(document: Document, bones: readonly Bone[], joints: Node[], name: string, clip: Clip): void {
  const extras = { loop: clip.loop, strideMetres: clip.strideMetres, trail: clip.trail } satisfies ClipExtras;
  const animation = document.createAnimation(name).setExtras(extras);
  for (const { joint, path, values } of sampleChannels(bones, name, clip)) {
    const times = Float32Array.from(values, (_, frame) => (frame / (values.length - 1)) * clip.seconds);
    const sampler = document
      .createAnimationSampler()
      .setInput(addAccessor(document, 'SCALAR', times))
      .setOutput(addAccessor(document, path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values.flat())));
    const channel = document
      .createAnimationChannel()
      .setTargetNode(joints[joint])
      .setTargetPath(path)
      .setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  }
}
