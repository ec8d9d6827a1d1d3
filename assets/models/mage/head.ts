import { smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  bothHalves,
  flip,
  gradient,
  grid,
  keyed,
  lathe,
  loft,
  merge,
  oval,
  type Part,
  path,
  place,
  type Shape,
  SIDES,
  shapeOnSide,
  softSpot,
} from '../kit/index.ts';
import { expressions } from '../person/face.ts';
import { braid, hair, lock, overSkull } from '../person/hair.ts';
import { EYE_LEVEL, head } from '../person/head.ts';
import { linksOf } from '../person/skeleton.ts';
import { ring } from '../person/torso.ts';
import { foliage, leaf, rose } from './flora.ts';
import { CREAM, HAIR, LEAF, MOSS, MOSS_DARK, PETAL, PLUM, POLLEN, SAP, SKIN, SKIN_SHADOW } from './palette.ts';
import { BRAID, HAT_CROWN } from './skeleton.ts';

/** Cut straight, and curling under. */
const FRINGE = [-52, -35, -18, 0, 18, 35, 52].map((round) =>
  lock(
    [
      overSkull(round * 0.8, 30, 0.134),
      overSkull(round, 54, 0.144),
      overSkull(round, 74, 0.142),
      overSkull(round * 0.94, 92 + Math.abs(round) * 0.08, 0.128),
    ],
    0.03,
    6,
  ),
);

/** A bob that cups her cheeks, and is gathered behind into the braids. */
const BOB = SIDES.flatMap(({ sign }) =>
  [
    [68, 58, 138],
    [86, 80, 140],
    [108, 116, 132],
    [132, 126, 128],
    [154, 134, 130],
    [172, 142, 132],
  ].map(([round, tipRound, down]) =>
    lock(
      [
        overSkull(sign * round, 50, 0.132),
        overSkull(sign * round, 84, 0.148),
        overSkull(sign * round, 112, 0.152),
        overSkull(sign * tipRound, down, 0.148),
      ],
      0.036,
      6,
    ),
  ),
);

const plait = braid(BRAID, 0.046, 3);

function braidOn(side: (typeof SIDES)[number]): Part[] {
  const skin = linksOf(`braid${side.name}`, BRAID.length - 1);
  return [
    {
      shape: shapeOnSide(side, plait.shape),
      colour: ({ position }) => gradient(HAIR, 0.4 + 0.55 * smoothstep(1.45, 0.95, position.y)),
      skin,
      falloff: 3,
      finish: 'hair',
      outline: 0.8,
    },
    {
      shape: shapeOnSide(side, ball(plait.tieAt, [0.034, 0.02, 0.034], 6)),
      colour: MOSS,
      skin,
      falloff: 3,
      outline: 0.6,
    },
  ];
}

const LENS_RADIUS = 0.042;
const lens = loft(
  ring(8, (round) => {
    const across = Math.cos(round * TAU) * LENS_RADIUS;
    return [0.055 + across, EYE_LEVEL - 0.004 + Math.sin(round * TAU) * LENS_RADIUS * 0.94, 0.123 - across * 0.3];
  }),
  { radius: 0.0028, sides: 3, segments: 16, closed: true },
);
const spectacles = merge(
  ...SIDES.map((side) => shapeOnSide(side, lens)),
  lathe(
    [-0.015, EYE_LEVEL, 0.136],
    [0.015, EYE_LEVEL, 0.136],
    [
      [0, 0.0028],
      [1, 0.0028],
    ],
    { sides: 3 },
  ),
);

/** Pushed back, so that it shows her face. */
const worn = (shape: Shape): Shape => place(shape, { at: [0, 1.6, -0.018], turn: [-17, 0, -4] });
const BRIM = { inner: 0.12, outer: 0.335, lobes: 7, rings: [1, 0.88, 0.86, 0.5, 0] };

/** A lily pad's wavy edge. */
function brim(dropMetres: number): Shape {
  return grid(BRIM.lobes * 4, 4, (u, v, row) => {
    const out = BRIM.rings[row];
    const ripple = Math.cos(u * TAU * BRIM.lobes) * out * out;
    const radius = BRIM.inner + (BRIM.outer - BRIM.inner) * out + ripple * 0.012;
    const droop = out * out * (0.022 + 0.03 * Math.sin(u * TAU) ** 2);
    return [
      -Math.sin(u * TAU) * radius,
      0.012 * v - droop - ripple * 0.012 - dropMetres * v,
      -Math.cos(u * TAU) * radius,
    ];
  });
}

const crown = loft(HAT_CROWN, {
  radius: (v) =>
    keyed(v, [
      [0, 0.15],
      [0.16, 0.128],
      [0.42, 0.074],
      [0.72, 0.04],
      [1, 0.005],
    ]),
  sides: 12,
  segments: 12,
  up: [1, 0, 0],
});
const hatBand = lathe(
  [0, 0, 0],
  [0, 1, 0],
  [
    [0.005, 0.16],
    [0.06, 0.15],
    [0.066, 0.125],
  ],
  { sides: 12 },
);
const [tipX, tipY, tipZ] = HAT_CROWN[HAT_CROWN.length - 1];

const POSY = [
  ...rose([0.13, 0.07, 0.105], [0.6, 0.35, 0.75], 0.078),
  ...rose([0.03, 0.05, 0.165], [0.1, 0.4, 1], 0.044),
  foliage(
    leaf([0.14, 0.06, 0.07], [0.26, 0.2, -0.03], [1, 0, 0.8]),
    leaf([0.14, 0.05, 0.06], [0.29, 0.08, 0.0], [0.2, 1, 0.6]),
  ),
];

const HAT: Part[] = [
  { shape: worn(brim(0)), colour: ({ v }) => (v < 0.3 ? CREAM : MOSS), skin: 'head' },
  { shape: worn(flip(brim(0.014))), colour: ({ v }) => gradient([CREAM, PETAL, PLUM], v), skin: 'head' },
  {
    shape: crown,
    colour: ({ v }) => gradient([MOSS_DARK, MOSS, MOSS, LEAF], v),
    skin: ({ v }) => ({
      head: smoothstep(0.45, 0.25, v),
      hat0: 1 - Math.min(Math.abs(v - 0.48) * 4, 1),
      hat1: 1 - Math.min(Math.abs(v - 0.7) * 4.5, 1),
      hat2: smoothstep(0.72, 0.9, v),
    }),
  },
  { shape: worn(hatBand), colour: CREAM, skin: 'head', outline: 0.6 },
  { shape: ball([tipX, tipY - 0.02, tipZ], 0.028, 6), colour: SAP, skin: 'hat2', finish: 'glow', outline: 0.5 },
  ...POSY.map((part) => ({ ...part, shape: worn(part.shape), skin: 'head' })),
];

export const HEAD: Part[] = [
  ...head('round', SKIN, SKIN_SHADOW),
  ...hair(HAIR, [...FRINGE, ...BOB]),
  ...SIDES.flatMap(braidOn),
  { shape: spectacles, colour: POLLEN, skin: 'head', finish: 'metal', outline: 0.25 },
  ...HAT,
];

const FRINGE_SHADOW = path('M-250 -250 H250 V30 L196 0 L170 -58 Q0 -84 -170 -58 L-196 0 L-250 30Z', {
  fill: SKIN_SHADOW,
  opacity: 0.85,
});
const FRECKLED_CHEEKS = bothHalves(() => [
  softSpot(122, 86, 62, 38, '#ff8090', 0.6),
  ...[
    [96, 92],
    [118, 100],
    [138, 88],
  ].map(([x, y]) => oval(x, y, 3, 3, { fill: '#d08068' })),
]);

export const EXPRESSIONS = expressions({
  eyes: 'gentle',
  iris: ['#12341c', '#2a7a2c', '#7cd43c', '#f0ffa0'],
  pupil: '#0e2818',
  lash: '#4a1c34',
  brow: PLUM,
  browWidth: 3,
  lip: '#b8505c',
  complexion: FRINGE_SHADOW + FRECKLED_CHEEKS,
  mouth: 'catlike',
});
