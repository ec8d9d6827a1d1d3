import type { Quaternion } from 'three';
import {
  add,
  type Bone,
  bone,
  chain,
  facing,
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

// Points are on her left side.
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

function armPoint(side: Side, point: Point): Point {
  return add(onSide(side, SHOULDER), vector(onSide(side, point)).applyQuaternion(armTurn(side)).toArray());
}

export function onArm(side: Side, shape: Shape): Shape {
  return place(shapeOnSide(side, shape), { turn: armTurn(side), at: onSide(side, SHOULDER) });
}

export const [LEFT, RIGHT] = SIDES;

// The sword is built along +z from the middle of its grip, and the shield facing +z.
export const SWORD_METRES = 0.98;
export const SWORD_HELD = armPoint(RIGHT, GRIP);
export const SWORD_STOWED: Point = [-0.215, 1.43, -0.095];
export const SWORD_STOWED_TURN = facing([0.58, -0.8, -0.125], [0, 0, -1]);
export const SHIELD_HELD = armPoint(LEFT, [0.41, 0.055, 0]);
const SHIELD_STOWED: Point = [0, 1.115, -0.185];

export const PONYTAIL: Point[] = [
  [0, 1.635, -0.125],
  [0, 1.675, -0.225],
  [0, 1.58, -0.305],
  [0, 1.44, -0.315],
  [0, 1.27, -0.31],
];

/** Each is built along -z and then turned. They stream apart in the way that they are turned. */
export const SCARF_TAILS = [
  { name: 'scarfLong', from: [0.065, 1.345, -0.09], turn: [24, -22, 0], metres: 1.05, bones: 7 },
  { name: 'scarfShort', from: [0.085, 1.335, -0.07], turn: [-8, -62, 0], metres: 0.8, bones: 5 },
] as const;

/** The chains that carry each half of the coat's skirt. */
const COAT_CHAINS = [
  { name: 'coatSide', from: [0.125, 0.95, -0.02], to: [0.245, 0.58, -0.04] },
  { name: 'coatBack', from: [0.055, 0.95, -0.09], to: [0.11, 0.5, -0.215] },
] as const;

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

function gear(): Bone[] {
  const prop = (name: string, parent: string, at: Point, metres: number, restTurn: Quaternion): Bone => ({
    ...bone(name, parent, at, add(at, [0, 0, metres])),
    restTurn,
  });
  const gripTurn = armTurn(RIGHT).multiply(rotation([0, GRIP_DEGREES - 90, 0]));
  const strapTurn = armTurn(LEFT).multiply(facing([0, 1, 0], [0, 0, 1]));
  return [
    prop('swordStowed', 'chest', SWORD_STOWED, SWORD_METRES, SWORD_STOWED_TURN),
    prop('shieldStowed', 'chest', SHIELD_STOWED, 0.01, rotation([-7, 180, 0])),
    { ...prop('sword', 'handR', SWORD_HELD, SWORD_METRES, gripTurn), stowAt: 'swordStowed' },
    { ...prop('shield', 'handL', SHIELD_HELD, 0.01, strapTurn), stowAt: 'shieldStowed' },
    // Keeps the scarf and the ponytail off all that she carries on her back.
    { ...bone('pack', 'chest', [0, 1.16, -0.08], [0, 1.02, -0.08]), solidMetres: 0.2 },
  ];
}

function swinging(): Bone[] {
  const ponytail = PONYTAIL.slice(1).map((tip, index) => ({
    ...bone(`ponytail${index}`, index === 0 ? 'head' : `ponytail${index - 1}`, PONYTAIL[index], tip),
    swing: { stiffness: [700, 130, 45, 25][index], drag: 5, flutter: 0.85, slack: [0.3, 1.1, 1.6, 2][index] },
  }));
  const scarf = SCARF_TAILS.flatMap(({ name, from, turn, metres, bones }) =>
    chain(name, 'chest', from, add(from, vector([0, 0, -metres]).applyQuaternion(rotation(turn)).toArray()), bones).map(
      (link, index) => ({
        ...link,
        swing: { stiffness: index === 0 ? 60 : 0, drag: 9, flutter: 1 },
      }),
    ),
  );
  const coat = SIDES.flatMap((side) =>
    COAT_CHAINS.flatMap(({ name, from, to }) =>
      chain(name + side.name, 'hips', onSide(side, from), onSide(side, to), 2).map((link, index) => ({
        ...link,
        swing: { stiffness: [170, 90][index], drag: 4.5, flutter: 0.6, slack: [0.55, 0.85][index] },
      })),
    ),
  );
  const cowlick = {
    ...bone('cowlick', 'head', [0, 1.67, 0.02], [0.01, 1.76, 0.05]),
    swing: { stiffness: 700, drag: 5, flutter: 0.4, slack: 0.4 },
  };
  return [...ponytail, ...scarf, ...coat, cowlick];
}

export const BONES: Bone[] = [
  { ...bone('hips', null, HIPS, [0, 1, 0]), solidMetres: 0.13 },
  bone('spine', 'hips', [0, 1, 0], [0, 1.13, 0]),
  bone('chest', 'spine', [0, 1.13, 0], [0, 1.32, -0.005]),
  bone('neck', 'chest', [0, 1.32, -0.01], [0, 1.41, -0.01]),
  bone('head', 'neck', [0, 1.41, -0.01], SKULL),
  { ...bone('skull', 'head', SKULL, add(SKULL, [0, 0.001, 0])), solidMetres: 0.16 },
  ...SIDES.flatMap(limbs),
  ...gear(),
  ...swinging(),
];
