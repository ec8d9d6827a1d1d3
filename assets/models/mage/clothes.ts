import { lerp } from '../../../src/core/maths.ts';
import { ball, flip, gradient, lathe, merge, type Part, type Profile, path, SIDES, shapeOnSide } from '../kit/index.ts';
import { ARMPIT, type ArmPart, CALF, dressArm, fist, footwear, trousers } from '../person/limbs.ts';
import { mantle } from '../person/mantle.ts';
import { ANKLE, ELBOW, HIP, KNEE, WRIST } from '../person/skeleton.ts';
import { type Cut, skirt } from '../person/skirt.ts';
import { SLENDER, sash, torso } from '../person/torso.ts';
import { foliage, leaf, rose } from './flora.ts';
import { CREAM, LEAF, MOSS, MOSS_DARK, PETAL, PLUM, POLLEN, SHOOT, SKIN, WOOD } from './palette.ts';

/** Laced up the front, over her blouse. */
export const BODICE = [
  path('M-232 270 L-216 -40 Q-150 -90 -90 -30 Q60 -60 270 -50 V270Z', { fill: MOSS, stroke: MOSS_DARK, width: 8 }),
  path('M-270 -10 L-220 24 L-270 58 L-224 92 L-270 126', { stroke: POLLEN, width: 9 }),
].join('');

/** A rib and its veins for each of the overskirt's leaves. */
export const VEINS = [-171, 0, 171]
  .map((x) =>
    path(
      `M${x} -256 V210 ${[-110, -10, 90].map((y) => `M${x - 50} ${y + 60} L${x} ${y} L${x + 50} ${y + 60}`).join(' ')}`,
      { stroke: SHOOT, width: 7, opacity: 0.75 },
    ),
  )
  .join('');

export const HEM =
  path('M-270 232 H270', { stroke: PETAL, width: 56 }) + path('M-270 176 H270', { stroke: PETAL, width: 10 });

const scalloped =
  (count: number, between: number, at: number) =>
  (u: number): number =>
    lerp(between, at, Math.abs(Math.sin(u * count * Math.PI)));

/** Its halves overlap, so that it stays closed as her legs part. */
const PETTICOAT: Cut = {
  waistDegrees: [-14, 186],
  hemDegrees: [-14, 190],
  lengthMetres: scalloped(7, 0.39, 0.415),
  flare: 0.33,
  columns: 14,
  rows: 4,
};
const OVERSKIRT: Cut = {
  waistDegrees: [10, 180],
  hemDegrees: [20, 180],
  lengthMetres: scalloped(3, 0.2, 0.35),
  flare: 0.36,
  outMetres: 0.012,
  rows: 4,
};

const BLOOMERS: Profile = [
  [0.3, 0.05],
  [0.36, 0.078],
  [0.55, 0.09],
  [0.8, 0.085],
  [1.05, 0.05],
];

const puff = lathe(
  ARMPIT,
  ELBOW,
  [
    [-0.18, 0],
    [-0.1, 0.036],
    [0.08, 0.048],
    [0.4, 0.046],
    [0.8, 0.042],
  ],
  { sides: 8 },
);
const BELL: Profile = [
  [-0.22, 0.043],
  [0, 0.045],
  [0.35, 0.056],
  [0.7, 0.078],
  [0.92, 0.094],
];
const bell = lathe(ELBOW, WRIST, BELL, { sides: 10 });
const wrist = lathe(
  ELBOW,
  WRIST,
  [
    [0.35, 0.033],
    [1, 0.025],
  ],
  { sides: 6 },
);

const ARM: ArmPart[] = [
  { shape: puff, colour: CREAM, on: 'shoulder' },
  { shape: bell, colour: CREAM, on: 'elbow' },
  {
    shape: flip(
      lathe(
        ELBOW,
        WRIST,
        [
          [0.5, 0],
          [0.92, 0.092],
        ],
        { sides: 10 },
      ),
    ),
    colour: PETAL,
    on: 'lower',
    outline: 0,
  },
  {
    shape: lathe(
      ELBOW,
      WRIST,
      [
        [0.76, 0.086],
        [0.94, 0.099],
        [0.94, 0.09],
      ],
      { sides: 10 },
    ),
    colour: MOSS,
    on: 'lower',
    outline: 0.7,
  },
  { shape: wrist, colour: SKIN, on: 'lower', finish: 'skin' },
  ...fist(SKIN, SKIN),
];

const bootee = lathe(
  ANKLE,
  KNEE,
  [
    [0, 0.043],
    [0.2, 0.047],
    [0.22, 0.062],
    [0.36, 0.07],
    [0.34, 0.04],
  ],
  { sides: 10 },
);

/** The sash's bow, at the small of her back. */
const bow = SIDES.flatMap(({ sign }) => [
  leaf([0, 1.01, -0.095], [sign * 0.19, 1.07, -0.15], [0, 0.3, -1], 0.3),
  leaf([0, 1, -0.1], [sign * 0.09, 0.8, -0.255], [0, 0.6, -1], 0.15),
]);

const BROOCH = [
  ...rose([0, 1.305, 0.108], [0, 0.3, 1], 0.036),
  foliage(...SIDES.map(({ sign }) => leaf([0, 1.3, 0.105], [sign * 0.05, 1.235, 0.125], [0, 0, 1]))),
];

export const CLOTHES: Part[] = [
  torso(SLENDER, CREAM, 'bodice'),
  ...trousers(PLUM),
  ...SIDES.map(
    (side): Part => ({
      shape: shapeOnSide(side, lathe(KNEE, HIP, BLOOMERS, { sides: 8 })),
      colour: CREAM,
      skin: `thigh${side.name}`,
    }),
  ),
  ...footwear(WOOD[1], WOOD[0], [
    {
      shape: merge(
        CALF,
        lathe(
          ANKLE,
          KNEE,
          [
            [0.75, 0.055],
            [0.92, 0.046],
          ],
          { sides: 10 },
        ),
      ),
      colour: PLUM,
    },
    { shape: bootee, colour: ({ v }) => (v < 0.4 ? WOOD[1] : CREAM) },
  ]),
  ...SIDES.flatMap((side) => dressArm(side, ARM)),
  ...skirt(PETTICOAT, { colour: CREAM, paint: { picture: 'hem' } }),
  ...skirt(OVERSKIRT, {
    colour: ({ v }) => gradient([LEAF, MOSS, MOSS], v * 2.2),
    paint: { picture: 'veins' },
    outline: 0.8,
  }),
  {
    shape: merge(sash(SLENDER), ...bow, ball([0, 1.01, -0.1], 0.03, 6)),
    colour: PLUM,
    skin: ['hips', 'spine'],
    falloff: 4,
  },
  mantle({ points: 9, hem: [0.72, 1], gap: 0.06 }, { colour: ({ v }) => gradient([PETAL, CREAM, CREAM], v * 1.5) }),
  mantle({ points: 6, hem: [0.26, 0.42], gap: 0.05, outMetres: 0.01 }, { colour: MOSS, outline: 0.6 }),
  ...BROOCH.map((part) => ({ ...part, skin: 'chest' })),
];
