import { type Bone, bone, keyed, onSide, type Point, SIDES, type Vertex, type Weights } from '../kit/index.ts';

// It is built straight along z, with its chest over the origin and its wings spread flat.

export const SPINE_Y = 1.5;
export const JOINT_METRES = 0.62;
/** Joints before the chest, and behind it. */
export const NECK_JOINTS = 5;
export const TAIL_JOINTS = 16;
export const HEAD_Z = NECK_JOINTS * JOINT_METRES;
export const TAIL_Z = -TAIL_JOINTS * JOINT_METRES;

/** The joint so many places before the chest; those of the tail are below 0. */
export function spine(joint: number): string {
  return `spine${joint + TAIL_JOINTS}`;
}

/** The body's radius at a place along it. */
export function girthAt(z: number): number {
  return keyed(z, [
    [TAIL_Z, 0.07],
    [-7.5, 0.3],
    [-4, 0.58],
    [-0.2, 0.78],
    [1.6, 0.52],
    [HEAD_Z, 0.42],
  ]);
}

/** Shares a vertex between the two joints that it lies between. */
export function alongSpine({ position }: Vertex): Weights {
  const place = Math.min(Math.max(position.z / JOINT_METRES, -TAIL_JOINTS), NECK_JOINTS - 1e-4);
  const joint = Math.floor(place);
  return { [spine(joint)]: 1 - (place - joint), [spine(joint + 1)]: place - joint };
}

/** A point given from the joint of the head. */
export function onHead([x, y, z]: Point): Point {
  return [x, SPINE_Y + y, HEAD_Z + z];
}

/** The left wing's joints. */
export const WING = {
  shoulder: [0.55, SPINE_Y + 0.4, 0.2],
  elbow: [1.9, SPINE_Y + 0.4, -0.1],
  wrist: [3.4, SPINE_Y + 0.4, 0.6],
  tip: [4.8, SPINE_Y + 0.4, 0.4],
} satisfies Record<string, Point>;

export const BONES: Bone[] = [
  bone('root', null, [0, 0, 0], [0, 1, 0]),
  ...Array.from({ length: TAIL_JOINTS + NECK_JOINTS + 1 }, (_, index) => {
    const z = TAIL_Z + index * JOINT_METRES;
    return bone(spine(index - TAIL_JOINTS), 'root', [0, SPINE_Y, z], [0, SPINE_Y, z + JOINT_METRES]);
  }),
  bone('head', spine(NECK_JOINTS), onHead([0, 0, 0]), onHead([0, 0, 1.8])),
  bone('jaw', 'head', onHead([0, -0.2, 0.3]), onHead([0, -0.3, 1.7])),
  bone('crest', 'head', onHead([0, 0, 0.1]), onHead([0, 0, -1])),
  bone('halo', 'head', onHead([0, 0.9, -0.5]), onHead([0, 0.9, 0])),
  ...SIDES.flatMap((side) => {
    const { name } = side;
    const [shoulder, elbow, wrist, tip] = Object.values(WING).map((point) => onSide(side, point));
    return [
      bone(`arm${name}`, spine(0), shoulder, elbow),
      bone(`forearm${name}`, `arm${name}`, elbow, wrist),
      bone(`hand${name}`, `forearm${name}`, wrist, tip),
    ];
  }),
];
