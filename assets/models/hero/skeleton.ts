import { add, type Bone, bone, chain, facing, type Point, rotation, vector } from '../kit/index.ts';
import {
  armPoint,
  armTurn,
  BODY_BONES,
  GRIP,
  held,
  LEFT,
  prop,
  RIGHT,
  SKIRT_BONES,
  swinging,
} from '../person/skeleton.ts';

// The sword is built along +z from the middle of its grip, and the shield facing +z.
export const SWORD_METRES = 0.98;
export const SWORD_HELD = armPoint(RIGHT, GRIP);
export const SWORD_STOWED: Point = [-0.215, 1.43, -0.095];
const SWORD_STOWED_TURN = facing([0.58, -0.8, -0.125], [0, 0, -1]);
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

const GEAR: Bone[] = [
  prop('swordStowed', 'chest', SWORD_STOWED, SWORD_METRES, SWORD_STOWED_TURN),
  prop('shieldStowed', 'chest', SHIELD_STOWED, 0.01, rotation([-7, 180, 0])),
  held('sword', RIGHT, SWORD_METRES),
  {
    ...prop('shield', 'handL', SHIELD_HELD, 0.01, armTurn(LEFT).multiply(facing([0, 1, 0], [0, 0, 1]))),
    stowAt: 'shieldStowed',
  },
  // Keeps the scarf and the ponytail off all that she carries on her back.
  { ...bone('pack', 'chest', [0, 1.16, -0.08], [0, 1.02, -0.08]), solidMetres: 0.2 },
];

const ponytail = swinging('ponytail', 'head', PONYTAIL, [
  { stiffness: 700, drag: 5, flutter: 0.85, slack: 0.3 },
  { stiffness: 130, drag: 5, flutter: 0.85, slack: 1.1 },
  { stiffness: 45, drag: 5, flutter: 0.85, slack: 1.6 },
  { stiffness: 25, drag: 5, flutter: 0.85, slack: 2 },
]);
const scarf = SCARF_TAILS.flatMap(({ name, from, turn, metres, bones }) =>
  chain(name, 'chest', from, add(from, vector([0, 0, -metres]).applyQuaternion(rotation(turn)).toArray()), bones).map(
    (link, index) => ({
      ...link,
      swing: { stiffness: index === 0 ? 60 : 0, drag: 9, flutter: 1 },
    }),
  ),
);
const cowlick = {
  ...bone('cowlick', 'head', [0, 1.67, 0.02], [0.01, 1.76, 0.05]),
  swing: { stiffness: 700, drag: 5, flutter: 0.4, slack: 0.4 },
};

export const BONES: Bone[] = [...BODY_BONES, ...GEAR, ...ponytail, ...scarf, ...SKIRT_BONES, cowlick];
