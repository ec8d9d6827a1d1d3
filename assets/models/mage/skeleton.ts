import { add, type Bone, bone, facing, onSide, type Point, SIDES } from '../kit/index.ts';
import { armPoint, BODY_BONES, GRIP, held, prop, RIGHT, SKIRT_BONES, swinging } from '../person/skeleton.ts';

// The staff is built along +z from where she grips it.
export const STAFF_HELD = armPoint(RIGHT, GRIP);
export const STAFF_METRES = { foot: -0.72, head: 0.98 };
/** It floats in the staff's crook. */
export const SEED: Point = [0, 0, 0.82];

/** Up the middle of the hat's crown, to the tip that flops behind. */
export const HAT_CROWN: Point[] = [
  [0, 1.6, -0.02],
  [0, 1.8, -0.075],
  [0.015, 1.93, -0.16],
  [0.06, 1.955, -0.29],
  [0.11, 1.85, -0.38],
];

/** The left one. */
export const BRAID: Point[] = [
  [0.09, 1.49, -0.06],
  [0.165, 1.36, -0.15],
  [0.215, 1.17, -0.2],
  [0.27, 0.92, -0.235],
];

const STAFF: Bone[] = [
  prop('staffStowed', 'chest', [-0.03, 1.1, -0.185], 0.01, facing([-0.7, 0.71, 0.1], [0, 0, -1])),
  held('staff', RIGHT, STAFF_METRES.head),
  bone('seed', 'staff', add(STAFF_HELD, SEED), add(STAFF_HELD, [0, 0, STAFF_METRES.head])),
];

const hat = swinging('hat', 'head', HAT_CROWN.slice(1), [
  { stiffness: 900, drag: 4, flutter: 0.15, slack: 0.2 },
  { stiffness: 500, drag: 4, flutter: 0.3, slack: 0.45 },
  { stiffness: 200, drag: 4, flutter: 0.4, slack: 0.8 },
]);

const braids = SIDES.flatMap((side) =>
  swinging(
    `braid${side.name}`,
    'head',
    BRAID.map((point) => onSide(side, point)),
    [
      { stiffness: 300, drag: 4, flutter: 0.3, slack: 0.5 },
      { stiffness: 70, drag: 4, flutter: 0.5, slack: 1.2 },
      { stiffness: 35, drag: 4, flutter: 0.6, slack: 1.6 },
    ],
  ),
);

/** Keeps her braids off her back. */
const pack: Bone = { ...bone('pack', 'chest', [0, 1.24, -0.01], [0, 1, -0.01]), solidMetres: 0.17 };

export const BONES: Bone[] = [...BODY_BONES, ...STAFF, pack, ...hat, ...braids, ...SKIRT_BONES];
