import { smoothstep } from '../../../src/core/maths.ts';
import { ball, facing, gradient, loft, merge, type Part, type Point, place, type Shape, tube } from '../kit/index.ts';
import { carried, type GearPart, turned } from '../person/gear.ts';
import { AMBER, AZURE, NAVY, SILVER, TEAL, TEAL_DARK, WATER, WHITE } from './palette.ts';
import { BOW_HELD, BOW_TIP, LIMB_ROOT_METRES, LIMBS, NOCK } from './skeleton.ts';

const ARROW_METRES = 0.9;
/** A true string would be too thin to see. */
const STRING_RADIUS = 0.0045;
const FLAT_SIDE: Point = [0, 1, 0];

/** It sweeps back to the string, and its tip curls forwards again like a wave. */
const limb = loft(
  [[0, 0, 0.05], [0.035, 0, 0.17], [0.005, 0, 0.36], [-0.11, 0, 0.56], BOW_TIP, [-0.15, 0, 0.75], [-0.085, 0, 0.78]],
  {
    radius: (v) => 0.034 * Math.min(1, 0.55 + v * 3) * (1 - 0.62 * v) * smoothstep(1, 0.9, v),
    sides: 6,
    segments: 14,
    flatten: 0.62,
    up: FLAT_SIDE,
  },
);

const fins = [
  [0.13, 0.13],
  [0.24, 0.09],
].map(([z, metres]) =>
  loft(
    [
      [0.02, 0, z],
      [0.04 + metres * 0.5, 0, z + metres * 0.45],
      [0.04 + metres * 0.62, 0, z + metres * 1.5],
    ],
    {
      radius: (v) => 0.028 * (1 - v * v),
      sides: 4,
      segments: 4,
      flatten: 0.4,
      up: FLAT_SIDE,
    },
  ),
);

function bowHalf({ name, sign }: (typeof LIMBS)[number]): Part[] {
  const mirrored = (shape: Shape): Shape => place(shape, { scale: [1, 1, sign] });
  const wood: GearPart[] = [
    {
      shape: mirrored(limb),
      colour: ({ v }) => gradient([TEAL_DARK, WHITE, WHITE, WHITE, AZURE], v * 1.15),
      finish: 'gloss',
    },
    { shape: mirrored(merge(...fins)), colour: ({ v }) => gradient([TEAL, AZURE], v), finish: 'gloss', outline: 0.7 },
  ];
  const string = tube(NOCK, BOW_TIP, 3, STRING_RADIUS);
  const bending: Part['skin'] = ({ position }) => {
    const share = smoothstep(LIMB_ROOT_METRES * 0.5, LIMB_ROOT_METRES * 3.5, Math.abs(position.z - BOW_HELD[2]));
    return { bow: 1 - share, [name]: share };
  };
  return [
    ...carried(wood, bending, BOW_HELD),
    ...carried(
      [{ shape: mirrored(string), colour: WATER, finish: 'glow', outline: 0 }],
      ({ v }) => ({ string: 1 - v, [name]: v }),
      BOW_HELD,
    ),
  ];
}

const grip: GearPart[] = [
  {
    shape: turned(
      [
        [-0.075, 0.018],
        [0.075, 0.018],
      ],
      6,
    ),
    colour: NAVY,
  },
  {
    shape: merge(...[-0.08, 0.08].map((z) => ball([0.006, 0, z], [0.03, 0.026, 0.022], 6))),
    colour: AMBER,
    finish: 'metal',
    outline: 0.6,
  },
];

const fletching = turned(
  [
    [0.01, 0.004],
    [0.03, 0.03],
    [0.1, 0.026],
    [0.15, 0.004],
  ],
  4,
  0.35,
);

/** Of water, from its nock along +z. */
const arrow: GearPart[] = [
  {
    shape: turned(
      [
        [0, 0.008],
        [ARROW_METRES - 0.1, 0.008],
      ],
      4,
    ),
    colour: WHITE,
    outline: 0.5,
  },
  {
    shape: merge(
      fletching,
      turned(
        [
          [ARROW_METRES - 0.14, 0],
          [ARROW_METRES - 0.11, 0.032],
          [ARROW_METRES, 0],
        ],
        4,
      ),
    ),
    colour: WATER,
    finish: 'glow',
    outline: 0.4,
  },
];

const quiver: GearPart[] = [
  {
    shape: turned(
      [
        [-0.24, 0],
        [-0.22, 0.036],
        [0.14, 0.05],
      ],
      8,
    ),
    colour: TEAL_DARK,
  },
  {
    shape: turned(
      [
        [0.1, 0.045],
        [0.105, 0.057],
        [0.15, 0.059],
        [0.14, 0],
      ],
      8,
    ),
    colour: SILVER,
    finish: 'metal',
    outline: 0.7,
  },
  {
    shape: merge(
      ...[0, 1, 2].map((index) =>
        place(fletching, {
          at: [(index - 1) * 0.034, (index % 2) * 0.024 - 0.01, 0.29 + (index % 2) * 0.03],
          turn: [0, 180 + (index - 1) * 9, 60 * index],
        }),
      ),
    ),
    colour: ({ v }) => gradient([WHITE, AZURE], v),
    outline: 0.6,
  },
];

export const GEAR: Part[] = [
  ...LIMBS.flatMap(bowHalf),
  ...carried(grip, 'bow', BOW_HELD),
  ...carried(arrow, 'arrow', BOW_HELD, facing([1, 0, 0], [0, 1, 0])),
  ...carried(quiver, 'hips', [-0.185, 0.87, -0.04], facing([-0.2, 0.72, 0.66], [-1, 0, 0])),
];
