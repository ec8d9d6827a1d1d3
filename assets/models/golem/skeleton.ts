import { add, type Bone, bone, onSide, type Point, SIDES } from '../kit/index.ts';

/** The joints; those of the limbs are the left ones. */
export const JOINTS = {
  hips: [0, 1.75, 0],
  waist: [0, 2.25, 0],
  neck: [0, 3.85, 0.65],
  core: [0, 3.1, -0.95],
  shoulder: [1.6, 3.8, 0],
  elbow: [2.1, 2.6, -0.2],
  wrist: [2.25, 1.3, 0.3],
  hip: [0.68, 1.7, 0],
  knee: [0.85, 1.05, 0.25],
  ankle: [0.92, 0.4, 0],
  /** The boulder that it throws waits inside its chest. */
  missile: [0, 3.3, 0],
} satisfies Record<string, Point>;

const { hips, waist, neck, core, shoulder, elbow, wrist, hip, knee, ankle, missile } = JOINTS;

/** Each carries stones, and comes loose when the golem falls apart. Parents come first. */
export const STONE_BONES: Bone[] = [
  bone('hips', 'root', hips, waist),
  bone('chest', 'hips', waist, neck),
  bone('head', 'chest', neck, add(neck, [0, 0.6, 0])),
  ...SIDES.flatMap((side) => {
    const at = (point: Point): Point => onSide(side, point);
    const { name } = side;
    return [
      bone(`shoulder${name}`, 'chest', at(shoulder), at(add(shoulder, [0, 0.6, 0]))),
      bone(`arm${name}`, 'chest', at(shoulder), at(elbow)),
      bone(`forearm${name}`, `arm${name}`, at(elbow), at(wrist)),
      bone(`fist${name}`, `forearm${name}`, at(wrist), at(add(wrist, [0, -0.8, 0.2]))),
      bone(`thigh${name}`, 'hips', at(hip), at(knee)),
      bone(`shin${name}`, `thigh${name}`, at(knee), at(ankle)),
      bone(`foot${name}`, `shin${name}`, at(ankle), at(add(ankle, [0, 0, 0.6]))),
    ];
  }),
];

/** The bone that carries a stone's light, and is shrunk to put it out. */
export function lightOf(stone: string): string {
  return `${stone}Light`;
}

export const LIT_STONES = ['chest', 'head', 'armL', 'armR', 'forearmL', 'forearmR', 'shinL', 'shinR'];

export const BONES: Bone[] = [
  bone('root', null, [0, 0, 0], hips),
  ...STONE_BONES,
  ...STONE_BONES.filter(({ name }) => LIT_STONES.includes(name)).map(({ name, head, tip }) =>
    bone(lightOf(name), name, head, tip),
  ),
  bone('core', 'chest', core, add(core, [0, 0, -1])),
  bone('missile', 'root', missile, add(missile, [0, 1, 0])),
];
