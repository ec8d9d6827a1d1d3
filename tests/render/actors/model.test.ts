import { Document, NodeIO } from '@gltf-transform/core';
import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Rig } from '../../../src/render/actors/rig.ts';
import { bakeArtistsModel } from '../../../tools/bake/models/artist/index.ts';
import { parseInNode } from '../../support/models.ts';

/** As a modelling program writes it: a skinned triangle, and a rigid one in another colour held by the bone. */
function artistsFile() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const triangle = (colour) =>
    document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array([0, 1, 0, 1, 1, 0, 0, 2, 0])))
      .setMaterial(document.createMaterial().setBaseColorFactor(colour));
  const held = document.createNode('held').setMesh(document.createMesh().addPrimitive(triangle([0, 0, 1, 1])));
  const bone = document.createNode('Bone.001').setTranslation([0, 1, 0]).addChild(held);
  const skinned = triangle([1, 0, 0, 1])
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(12)))
    .setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0])));
  const inverse = accessor('MAT4', new Float32Array(new Matrix4().makeTranslation(0, -1, 0).elements));
  const skin = document.createSkin().addJoint(bone).setInverseBindMatrices(inverse);
  const body = document.createNode('body').setMesh(document.createMesh().addPrimitive(skinned)).setSkin(skin);
  document.createScene().addChild(body).addChild(bone);
  const sampler = document
    .createAnimationSampler()
    .setInput(accessor('SCALAR', new Float32Array([0, 1])))
    .setOutput(accessor('VEC3', new Float32Array([0, 1, 0, 0, 1, 4])));
  const channel = document
    .createAnimationChannel()
    .setTargetNode(bone)
    .setTargetPath('translation')
    .setSampler(sampler);
  document.createAnimation('slide').addSampler(sampler).addChannel(channel);
  return new NodeIO().writeBinary(document);
}

test("an artist's file becomes one mesh that keeps its colours and follows its clips", async () => {
  const model = await parseInNode(await bakeArtistsModel(await artistsFile()));
  const { position, color, skinIndex } = model.geometries[0].attributes;
  const matrices = new Float32Array(model.bindings.length * 16);
  new Rig(model).play('slide', 0.5).writeSkinning(matrices);
  const outerCorner = (red) => [0, 1, 2, 3, 4, 5].find((at) => color.getX(at) === red && position.getX(at) === 1);
  const drawn = [outerCorner(1), outerCorner(0)].map((vertex) => ({
    at: new Vector3()
      .fromBufferAttribute(position, vertex)
      .applyMatrix4(new Matrix4().fromArray(matrices, skinIndex.getX(vertex) * 16))
      .toArray(),
    colour: new Vector3().fromBufferAttribute(color, vertex).toArray(),
  }));
  expect(drawn).toEqual([
    { at: [1, 1, 2].map((metres) => expect.closeTo(metres)), colour: [1, 0, 0] },
    { at: [1, 2, 2].map((metres) => expect.closeTo(metres)), colour: [0, 0, 1] },
  ]);
});

test('a file that is not a model is refused by name', async () => {
  await expect(parseInNode(new TextEncoder().encode('not a model'))).rejects.toThrow(
    /The model "test" is not a usable/,
  );
  const empty = new Document();
  empty.createScene();
  await expect(parseInNode(await new NodeIO().writeBinary(empty))).rejects.toThrow(/it has not been through the bake/);
});
