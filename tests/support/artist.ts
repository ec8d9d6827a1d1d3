import { Document, NodeIO } from '@gltf-transform/core';
import sharp from 'sharp';
import { BoxGeometry, Matrix4, Quaternion, SphereGeometry, Vector3 } from 'three';

/** Name, parent, head and tail, in metres. */
const BONES = [
  ['Hips', null, [0, 0.9, 0], [0, 1.1, 0]],
  ['Spine', 'Hips', [0, 1.1, 0], [0, 1.4, 0]],
  ['Head', 'Spine', [0, 1.4, 0], [0, 1.7, 0]],
  ...Object.entries({ Left: 1, Right: -1 }).flatMap(([side, x]) => [
    [`${side}UpLeg`, 'Hips', [0.1 * x, 0.9, 0], [0.1 * x, 0.5, 0.02]],
    [`${side}Leg`, `${side}UpLeg`, [0.1 * x, 0.5, 0.02], [0.1 * x, 0.07, 0]],
    [`${side}Foot`, `${side}Leg`, [0.1 * x, 0.07, 0], [0.1 * x, 0.07, 0.2]],
    [`${side}Arm`, 'Spine', [0.22 * x, 1.35, 0], [0.28 * x, 1.1, -0.02]],
    [`${side}ForeArm`, `${side}Arm`, [0.28 * x, 1.1, -0.02], [0.3 * x, 0.85, 0]],
    [`${side}Hand`, `${side}ForeArm`, [0.3 * x, 0.85, 0], [0.3 * x, 0.75, 0]],
  ]),
];
const UP = new Vector3(0, 1, 0);
const KEYS = 9;
export const WALK_METRES = 1.4;

/**
 * A figure 1.7 m tall as a rigging tool exports one: an armature in centimetres and on its back, bones that point along
 * their own y, three meshes and materials, a texture, a sword that is the hand's child, and a walk that travels.
 */
export async function artistsFigure({ clips = ['Idle', 'Walk'], scale = 1, edit = (_document) => {} } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const toWorld = new Matrix4().makeRotationX(Math.PI / 2).scale(new Vector3().setScalar(0.01));
  const armature = document.createNode('Armature').setMatrix(toWorld.toArray());
  const scene = document
    .createScene()
    .addChild(document.createNode().setScale([scale, scale, scale]).addChild(armature));

  const bones = new Map();
  for (const [name, parent, from, to] of BONES) {
    const [head, along] = [new Vector3(...from), new Vector3(...to).sub(new Vector3(...from))];
    const turn = new Quaternion().setFromUnitVectors(UP, along.clone().normalize());
    const world = new Matrix4().compose(head, turn, new Vector3().setScalar(0.01));
    const local = (bones.get(parent)?.world ?? toWorld).clone().invert().multiply(world);
    const node = document.createNode(`mixamorig:${name}`).setMatrix(local.toArray());
    (bones.get(parent)?.node ?? armature).addChild(node);
    bones.set(name, { node, world, head, turn, metres: along.length(), index: bones.size });
  }
  const inverses = [...bones.values()].flatMap(({ world }) => world.clone().invert().toArray());
  const skin = document.createSkin().setInverseBindMatrices(accessor('MAT4', Float32Array.from(inverses)));
  for (const { node } of bones.values()) skin.addJoint(node);

  const primitive = (geometry, material, bone) => {
    const { position, normal, uv } = geometry.attributes;
    const result = document.createPrimitive().setMaterial(material);
    result.setIndices(accessor('SCALAR', Uint16Array.from(geometry.index.array)));
    result
      .setAttribute('POSITION', accessor('VEC3', position.array))
      .setAttribute('NORMAL', accessor('VEC3', normal.array));
    result.setAttribute('TEXCOORD_0', accessor('VEC2', uv.array));
    if (!bone) return result;
    const firstOfFour = (value) => Array.from({ length: position.count * 4 }, (_, at) => (at % 4 === 0 ? value : 0));
    result.setAttribute('JOINTS_0', accessor('VEC4', Uint8Array.from(firstOfFour(bone.index))));
    return result.setAttribute('WEIGHTS_0', accessor('VEC4', Float32Array.from(firstOfFour(1))));
  };
  const material = (name, ...colour) => document.createMaterial(name).setBaseColorFactor([...colour, 1]);
  const pixels = Buffer.from([255, 214, 170, 230, 70, 60, 230, 70, 60, 255, 214, 170]);
  const png = await sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } })
    .png()
    .toBuffer();
  const face = material('Face', 1, 1, 1).setBaseColorTexture(
    document.createTexture('checks').setImage(png).setMimeType('image/png'),
  );
  const tunic = material('Tunic tinted', 0.1, 0.25, 0.8);
  const [body, head] = [document.createMesh('Body'), document.createMesh('Face')];
  for (const [name, bone] of bones) {
    const side = /Hips|Spine/.test(name) ? 0.32 : 0.14;
    const shape = name === 'Head' ? new SphereGeometry(0.15, 32, 24) : new BoxGeometry(side, bone.metres, side);
    shape
      .translate(0, bone.metres / 2, 0)
      .applyQuaternion(bone.turn)
      .translate(...bone.head);
    (name === 'Head' ? head : body).addPrimitive(primitive(shape, name === 'Head' ? face : tunic, bone));
  }
  for (const mesh of [body, head]) scene.addChild(document.createNode(mesh.getName()).setMesh(mesh).setSkin(skin));
  const blade = primitive(new BoxGeometry(3, 6, 80).translate(0, 0, -40), material('Steel_metal', 0.7, 0.7, 0.75));
  bones.get('RightHand').node.addChild(document.createNode('Sword').setMesh(document.createMesh().addPrimitive(blade)));

  for (const name of clips) {
    const animation = document.createAnimation(`Armature|${name}`);
    const phases = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
    const times = accessor(
      'SCALAR',
      Float32Array.from(phases, (phase) => phase + 1 / 24),
    );
    const key = (bone, path, valueAt) => {
      const { node } = bones.get(bone);
      const values = Float32Array.from(phases.flatMap((phase) => valueAt(node, phase).toArray()));
      const sampler = document
        .createAnimationSampler()
        .setInput(times)
        .setOutput(accessor(path === 'rotation' ? 'VEC4' : 'VEC3', values));
      animation
        .addSampler(sampler)
        .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
    };
    const bend = (bone, radiansAt) =>
      key(bone, 'rotation', (node, phase) =>
        new Quaternion(...node.getRotation()).multiply(
          new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), radiansAt(phase)),
        ),
      );
    const swing = (radians) => (phase) => radians * Math.sin(phase * 2 * Math.PI);
    if (/walk|jog|run|sprint/i.test(name)) {
      for (const [bone, radians] of Object.entries({ LeftUpLeg: 0.7, RightUpLeg: -0.7, LeftArm: -0.6, RightArm: 0.6 }))
        bend(bone, swing(radians));
      if (/walk/i.test(name))
        key('Hips', 'translation', (node, phase) =>
          new Vector3(...node.getTranslation()).addScaledVector(UP, phase * WALK_METRES * 100),
        );
    } else if (/dead/i.test(name)) bend('Hips', (phase) => -1.5 * phase);
    else bend(/idle/i.test(name) ? 'Spine' : 'RightArm', swing(/idle/i.test(name) ? 0.05 : -2));
  }
  edit(document);
  return new NodeIO()
    .registerExtensions(
      document
        .getRoot()
        .listExtensionsUsed()
        .map((each) => each.constructor),
    )
    .writeBinary(document);
}
