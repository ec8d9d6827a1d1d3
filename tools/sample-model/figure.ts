import {
  type Accessor,
  Document,
  type GLTF,
  type Material,
  type Node,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import sharp from 'sharp';
import { BoxGeometry, type BufferGeometry, Matrix4, Quaternion, SphereGeometry, Vector3 } from 'three';

const HEIGHT_METRES = 1.7;
const CENTIMETRE = 0.01;
const KEYS = 9;
const UP = new Vector3(0, 1, 0);
const ACROSS = new Vector3(1, 0, 0);
/** How far the walk travels at full height. */
export const WALK_METRES = 1.4;

type BonePlan = [name: string, parent: string, head: number[], tail: number[]];

const BONES: BonePlan[] = [
  ['Hips', '', [0, 0.9, 0], [0, 1.1, 0]],
  ['Spine', 'Hips', [0, 1.1, 0], [0, 1.4, 0]],
  ['Head', 'Spine', [0, 1.4, 0], [0, 1.7, 0]],
  ...Object.entries({ Left: 1, Right: -1 }).flatMap(([side, x]): BonePlan[] => [
    [`${side}UpLeg`, 'Hips', [0.1 * x, 0.9, 0], [0.1 * x, 0.5, 0.02]],
    [`${side}Leg`, `${side}UpLeg`, [0.1 * x, 0.5, 0.02], [0.1 * x, 0.07, 0]],
    [`${side}Foot`, `${side}Leg`, [0.1 * x, 0.07, 0], [0.1 * x, 0.07, 0.2]],
    [`${side}Arm`, 'Spine', [0.22 * x, 1.35, 0], [0.28 * x, 1.1, -0.02]],
    [`${side}ForeArm`, `${side}Arm`, [0.28 * x, 1.1, -0.02], [0.3 * x, 0.85, 0]],
    [`${side}Hand`, `${side}ForeArm`, [0.3 * x, 0.85, 0], [0.3 * x, 0.75, 0]],
  ]),
];

interface Bone {
  node: Node;
  /** From its space, in centimetres, to the model's. */
  world: Matrix4;
  metres: number;
}

/**
 * A figure of boxes as a rigging tool exports one: an armature in centimetres and on its back, bones that point along
 * their own y, three meshes and materials, a texture, a sword that is the hand's child, and a walk that travels.
 */
export async function sampleFigure(clips: readonly string[], heightMetres = HEIGHT_METRES): Promise<Document> {
  const figure = new Figure(heightMetres / HEIGHT_METRES);
  await figure.addMeshes();
  for (const clip of clips) figure.addClip(clip);
  return figure.document;
}

class Figure {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene();
  private readonly bones: Record<string, Bone> = {};

  constructor(scale: number) {
    const { document, bones } = this;
    const world = new Matrix4().makeRotationX(Math.PI / 2).scale(new Vector3().setScalar(CENTIMETRE));
    const armature = { node: document.createNode('Armature').setMatrix(world.toArray()), world };
    this.scene.addChild(document.createNode('Root').setScale([scale, scale, scale]).addChild(armature.node));
    for (const [name, parent, from, to] of BONES) {
      const [head, along] = [new Vector3(...from), new Vector3(...to).sub(new Vector3(...from))];
      const turn = new Quaternion().setFromUnitVectors(UP, along.clone().normalize());
      const own = new Matrix4().compose(head, turn, new Vector3().setScalar(CENTIMETRE));
      const above = bones[parent] ?? armature;
      const node = document.createNode(`rig:${name}`).setMatrix(above.world.clone().invert().multiply(own).toArray());
      above.node.addChild(node);
      bones[name] = { node, world: own, metres: along.length() };
    }
  }

  async addMeshes(): Promise<void> {
    const { document, bones } = this;
    const inverses = Object.values(bones).flatMap(({ world }) => world.clone().invert().toArray());
    const skin = document.createSkin().setInverseBindMatrices(this.accessor('MAT4', Float32Array.from(inverses)));
    const pixels = Buffer.from([255, 214, 170, 255, 214, 170, 230, 70, 60, 230, 70, 60]);
    const png = await sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } })
      .png()
      .toBuffer();
    const face = document
      .createMaterial('Face')
      .setBaseColorTexture(document.createTexture('cap').setImage(png).setMimeType('image/png'));
    const tunic = document.createMaterial('Tunic tinted').setBaseColorFactor([0.1, 0.25, 0.8, 1]);
    const steel = document.createMaterial('Steel_metal').setBaseColorFactor([0.7, 0.7, 0.75, 1]);
    const [body, head] = [document.createMesh('Body'), document.createMesh('Face')];
    for (const [joint, [name, { node, world, metres }]] of Object.entries(bones).entries()) {
      const [side, length] = [/Hips|Spine/.test(name) ? 32 : 14, metres / CENTIMETRE];
      const shape = name === 'Head' ? new SphereGeometry(length / 2, 32, 24) : new BoxGeometry(side, length, side);
      const primitive = this.primitive(
        shape.translate(0, length / 2, 0).applyMatrix4(world),
        name === 'Head' ? face : tunic,
      );
      (name === 'Head' ? head : body).addPrimitive(this.skinned(primitive, joint));
      skin.addJoint(node);
    }
    for (const mesh of [body, head])
      this.scene.addChild(document.createNode(mesh.getName()).setMesh(mesh).setSkin(skin));
    const sword = document
      .createMesh()
      .addPrimitive(this.primitive(new BoxGeometry(3, 6, 80).translate(0, 0, 40), steel));
    bones.RightHand.node.addChild(document.createNode('Sword').setMesh(sword));
  }

  /** What it does goes by its name: a gait, standing, falling over, or else a swing of the sword. */
  addClip(name: string): void {
    const { document, bones } = this;
    const animation = document.createAnimation(`Armature|${name}`);
    const phases = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
    // A timeline starts at its first frame, not at 0.
    const times = this.accessor(
      'SCALAR',
      Float32Array.from(phases, (phase) => phase + 1 / 24),
    );
    const key = (node: Node, path: 'rotation' | 'translation', valueAt: (phase: number) => number[]): void => {
      const values = this.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(phases.flatMap(valueAt)));
      const sampler = document.createAnimationSampler().setInput(times).setOutput(values);
      animation
        .addSampler(sampler)
        .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
    };
    const isFall = /dead/i.test(name);
    for (const [bone, radians] of Object.entries(swingsOf(name))) {
      const { node } = bones[bone];
      const turnAt = (phase: number): Quaternion =>
        new Quaternion().setFromAxisAngle(ACROSS, radians * (isFall ? phase : Math.sin(phase * 2 * Math.PI)));
      key(node, 'rotation', (phase) => new Quaternion(...node.getRotation()).multiply(turnAt(phase)).toArray());
    }
    const [x, y, z] = bones.Hips.node.getTranslation();
    if (/walk/i.test(name))
      key(bones.Hips.node, 'translation', (phase) => [x, y + (phase * WALK_METRES) / CENTIMETRE, z]);
  }

  private accessor(type: GLTF.AccessorType, array: ArrayLike<number>): Accessor {
    return this.document
      .createAccessor()
      .setType(type)
      .setArray(array as TypedArray)
      .setBuffer(this.buffer);
  }

  private primitive({ attributes, index }: BufferGeometry, material: Material): Primitive {
    return this.document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(this.accessor('SCALAR', Uint16Array.from(index?.array ?? [])))
      .setAttribute('POSITION', this.accessor('VEC3', attributes.position.array))
      .setAttribute('NORMAL', this.accessor('VEC3', attributes.normal.array))
      .setAttribute('TEXCOORD_0', this.accessor('VEC2', attributes.uv.array));
  }

  private skinned(primitive: Primitive, joint: number): Primitive {
    const length = (primitive.getAttribute('POSITION')?.getCount() ?? 0) * 4;
    const firstOfFour = (value: number): number[] => Array.from({ length }, (_, at) => (at % 4 === 0 ? value : 0));
    return primitive
      .setAttribute('JOINTS_0', this.accessor('VEC4', Uint8Array.from(firstOfFour(joint))))
      .setAttribute('WEIGHTS_0', this.accessor('VEC4', Float32Array.from(firstOfFour(1))));
  }
}

/** In radians, by bone. */
function swingsOf(clip: string): Record<string, number> {
  if (/walk|jog|run|sprint/i.test(clip)) return { LeftUpLeg: 0.7, RightUpLeg: -0.7, LeftArm: -0.6, RightArm: 0.6 };
  if (/dead/i.test(clip)) return { Hips: -1.5 };
  return /idle/i.test(clip) ? { Spine: 0.05 } : { RightArm: -2 };
}
