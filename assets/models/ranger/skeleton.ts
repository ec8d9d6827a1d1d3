import { add, type Bone, bone, facing, onSide, type Point, SIDES } from '../kit/index.ts';
import { armPoint, BODY_BONES, GRIP, held, LEFT, prop, swinging } from '../person/skeleton.ts';

// The bow is built round its grip, with its limbs along z. It shoots along +x.
export const BOW_HELD = armPoint(LEFT, GRIP);
export const LIMB_ROOT_METRES = 0.13;
/** The upper end of the string, and its middle. */
export const BOW_TIP: Point = [-0.17, 0, 0.66];
export const NOCK: Point = [BOW_TIP[0], 0, 0];
export const LIMBS = [
  { name: 'limbUpper', sign: 1 },
  { name: 'limbLower', sign: -1 },
] as const;

/** Down the middle of the cape's left tail. */
export const WING: Point[] = [
  [0.085, 1.3, -0.115],
  [0.115, 1.12, -0.185],
  [0.15, 0.91, -0.235],
  [0.185, 0.69, -0.275],
  [0.22, 0.46, -0.31],
];

export const QUEUE: Point[] = [
  [0, 1.47, -0.115],
  [0, 1.39, -0.2],
  [0, 1.24, -0.245],
  [0, 1.04, -0.275],
];

const onBow = (point: Point): Point => add(BOW_HELD, point);

const BOW: Bone[] = [
  prop('bowStowed', 'chest', [-0.06, 1.2, -0.135], 0.01, facing([0.56, 0.83, 0.02], [0, 0, 1])),
  held('bow', LEFT, BOW_TIP[2]),
  ...LIMBS.map(({ name, sign }) =>
    bone(name, 'bow', onBow([0, 0, sign * LIMB_ROOT_METRES]), onBow([BOW_TIP[0], 0, sign * BOW_TIP[2]])),
  ),
  bone('string', 'bow', onBow(NOCK), BOW_HELD),
  bone('arrow', 'bow', BOW_HELD, onBow([0.1, 0, 0])),
];

const wings = SIDES.flatMap((side) =>
  swinging(
    `wing${side.name}`,
    'chest',
    WING.map((point) => onSide(side, point)),
    [
      { stiffness: 220, drag: 6, flutter: 0.35, slack: 0.6 },
      { stiffness: 70, drag: 6, flutter: 0.55, slack: 1.2 },
      { stiffness: 30, drag: 6, flutter: 0.7, slack: 1.5 },
      { stiffness: 15, drag: 6, flutter: 0.8, slack: 1.8 },
    ],
  ),
);

const queue = swinging('queue', 'head', QUEUE, [
  { stiffness: 200, drag: 5, flutter: 0.5, slack: 0.8 },
  { stiffness: 30, drag: 5, flutter: 0.7, slack: 1.6 },
  { stiffness: 15, drag: 5, flutter: 0.8, slack: 2 },
]);

/** Keeps the cape off his back. */
const pack: Bone = { ...bone('pack', 'chest', [0, 1.2, -0.02], [0, 1, -0.02]), solidMetres: 0.18 };

export const BONES: Bone[] = [...BODY_BONES, ...BOW, pack, ...wings, ...queue];
