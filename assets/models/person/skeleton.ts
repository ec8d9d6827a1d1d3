import type { Quaternion } from 'three';
import type { Swing } from '../../../src/render/actors/model-format.ts';
import {
  add,
  type Bone,
  bone,
  chain,
  onSide,
  type Point,
  place,
  rotation,
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
  vector,
} from '../kit/index.ts';

// Points are on the left side.
const HIPS: Point = [0, 0.92, 0];
export const HIP: Point = [0.078, 0.885, 0];
export const KNEE: Point = [0.085, 0.5, 0.014];
export const ANKLE: Point = [0.09, 0.1, -0.005];
/** Where the foot bends, and where it first touches the ground. */
export const BALL: Point = [0.09, 0.02, 0.095];
export const HEEL: Point = [0.09, 0, -0.05];
const SHOULDER: Point = [0.135, 1.285, -0.005];
export const SKULL: Point = [0, 1.538, 0];

// The arm is built in a space of its own: along +x from the shoulder, palm down, thumb forwards.
export const ELBOW: Point = [0.235, 0, -0.012];
export const WRIST: Point = [0.45, 0, 0];
export const GRIP: Point = [0.518, -0.022, 0];
/** From the line of the forearm towards the thumb, with the wrist straight. */
export const GRIP_DEGREES = 68;
const ARM_DROOP_DEGREES = 40;

/** From the arm's space to the model's. */
export function armTurn({ sign }: Side): Quaternion {
  return rotation([0, 0, -ARM_DROOP_DEGREES * sign]);
}

export function armPoint(side: Side, point: Point): Point {
  return add(onSide(side, SHOULDER), vector(onSide(side, point)).applyQuaternion(armTurn(side)).toArray());
}

export function onArm(side: Side, shape: Shape): Shape {
  return place(shapeOnSide(side, shape), { turn: armTurn(side), at: onSide(side, SHOULDER) });
}

export const [LEFT, RIGHT] = SIDES;

function limbs(side: Side): Bone[] {
  const { name } = side;
  const [hip, knee, ankle, ball] = [HIP, KNEE, ANKLE, BALL].map((point) => onSide(side, point));
  const [elbow, wrist, grip] = [ELBOW, WRIST, GRIP].map((point) => armPoint(side, point));
  return [
    bone(`arm${name}`, 'chest', onSide(side, SHOULDER), elbow),
    bone(`forearm${name}`, `arm${name}`, elbow, wrist),
    bone(`hand${name}`, `forearm${name}`, wrist, grip),
    { ...bone(`thigh${name}`, 'hips', hip, knee), solidMetres: 0.125 },
    { ...bone(`shin${name}`, `thigh${name}`, knee, ankle), solidMetres: 0.085 },
    bone(`foot${name}`, `shin${name}`, ankle, ball),
    bone(`toe${name}`, `foot${name}`, ball, add(ball, [0, 0, 0.07])),
  ];
}

/** The bones that everyone has. A model adds those of its hair, cloth and gear. */
export const BODY_BONES: Bone[] = [
  { ...bone('hips', null, HIPS, [0, 1, 0]), solidMetres: 0.13 },
  bone('spine', 'hips', [0, 1, 0], [0, 1.13, 0]),
  bone('chest', 'spine', [0, 1.13, 0], [0, 1.32, -0.005]),
  bone('neck', 'chest', [0, 1.32, -0.01], [0, 1.41, -0.01]),
  bone('head', 'neck', [0, 1.41, -0.01], SKULL),
  { ...bone('skull', 'head', SKULL, add(SKULL, [0, 0.001, 0])), solidMetres: 0.16 },
  ...SIDES.flatMap(limbs),
];

/** The bone of a thing that is built along +z from `at`, and turned from there at rest. */
export function prop(name: string, parent: string, at: Point, metres: number, restTurn: Quaternion): Bone {
  return { ...bone(name, parent, at, add(at, [0, 0, metres])), restTurn };
}

/** A thing in a fist, with +z out past the thumb and +y towards the back of the hand. It is stowed at `NAMEStowed`. */
export function held(name: string, side: Side, metres: number): Bone {
  const turn = armTurn(side).multiply(rotation([0, (90 - GRIP_DEGREES) * side.sign, 0]));
  return { ...prop(name, `hand${side.name}`, armPoint(side, GRIP), metres, turn), stowAt: `${name}Stowed` };
}

/** Bones `name0`, `name1` and so on through some points, which the game swings. */
export function swinging(name: string, parent: string, points: readonly Point[], swings: readonly Swing[]): Bone[] {
  return swings.map((swing, index) => ({
    ...bone(`${name}${index}`, index === 0 ? parent : `${name}${index - 1}`, points[index], points[index + 1]),
    swing,
  }));
}

/** The names of a chain's bones, as a part's skin. */
export function linksOf(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, link) => `${name}${link}`);
}

/** The chains that carry each half of a skirt. */
const COAT_CHAINS = [
  { name: 'coatSide', from: [0.125, 0.95, -0.02], to: [0.245, 0.58, -0.04] },
  { name: 'coatBack', from: [0.055, 0.95, -0.09], to: [0.11, 0.5, -0.215] },
] as const;

export const SKIRT_BONES: Bone[] = SIDES.flatMap((side) =>
  COAT_CHAINS.flatMap(({ name, from, to }) =>
    chain(name + side.name, 'hips', onSide(side, from), onSide(side, to), 2).map((link, index) => ({
      ...link,
      swing: { stiffness: [170, 90][index], drag: 4.5, flutter: 0.6, slack: [0.55, 0.85][index] },
    })),
  ),
);
