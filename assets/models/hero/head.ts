import { Vector3 } from 'three';
import { smoothstep, TAU } from '../../../src/core/maths.ts';
import { ball, gradient, lathe, loft, merge, type Part, type Point, place, SIDES, vector } from '../kit/index.ts';
import { hair, lock, outwards, overSkull, ridge } from '../person/hair.ts';
import { head } from '../person/head.ts';
import { SKULL } from '../person/skeleton.ts';
import { COAT, GOLD, HAIR, SKIN, SKIN_SHADOW } from './palette.ts';
import { PONYTAIL } from './skeleton.ts';

/** The fringe parts above her left eye. Each lock: where it hangs, how far down, how its tip curls, its half-width. */
const FRINGE = [
  [-60, 112, 2, 0.031],
  [-40, 96, -9, 0.035],
  [-19, 94, -10, 0.034],
  [3, 108, -7, 0.031],
  [25, 91, 8, 0.03],
  [43, 97, 10, 0.034],
  [61, 112, -1, 0.031],
].map(([round, down, curl, halfWidth]) =>
  lock(
    [
      overSkull(round * 0.7 + 12, 6, 0.138),
      overSkull(round * 0.88 + 6, 36, 0.148),
      overSkull(round, 64, 0.143),
      overSkull(round + curl, down, 0.128),
    ],
    halfWidth,
    8,
  ),
);

const SIDE_LOCKS = SIDES.flatMap(({ sign }) => [
  lock(
    [
      overSkull(sign * 72, 20, 0.136),
      overSkull(sign * 74, 62, 0.148),
      overSkull(sign * 74, 104, 0.139),
      overSkull(sign * 62, 143, 0.175),
    ],
    0.028,
    9,
  ),
  lock(
    [
      overSkull(sign * 88, 10, 0.138),
      overSkull(sign * 90, 45, 0.148),
      overSkull(sign * 90, 80, 0.143),
      overSkull(sign * 97, 112, 0.16),
    ],
    0.04,
  ),
]);

/** Swept up from the hairline to the ponytail's tie. */
const SWEPT_BACK = SIDES.flatMap(({ sign }) =>
  [
    [100, 98],
    [120, 120],
    [146, 132],
    [170, 135],
  ].map(([round, down]) => [sign * round, down]),
).map(([round, down]) => {
  const [start, tie] = [outwards(overSkull(round, down, 1)), outwards(vector(PONYTAIL[0])).normalize()];
  const points = [0.143, 0.14, 0.136, 0.126].map((metres, step) =>
    tie
      .clone()
      .lerp(start, step / 3)
      .setLength(metres)
      .add(vector(SKULL)),
  );
  return lock(points, 0.04, 6);
});

const CROWN = [112, 142, 180, 218, 248].map((round) =>
  lock(
    [
      overSkull(round, 2, 0.14),
      overSkull(round, 26, 0.148),
      overSkull(round, 50, 0.15),
      overSkull(round, 80 - 28 * smoothstep(45, 0, Math.abs(round - 180)), 0.16),
    ],
    0.04,
    6,
  ),
);

const NAPE = [118, 145, 168, 192, 215, 242].map((round) =>
  lock(
    [overSkull(round, 100, 0.122), overSkull(round, 126, 0.133), overSkull(round + (round - 180) * 0.12, 145, 0.168)],
    0.024,
    4,
  ),
);

const cowlick = loft(
  [
    [0, 1.665, 0.015],
    [0.003, 1.725, 0.018],
    [0.016, 1.752, 0.06],
    [0.03, 1.726, 0.1],
  ],
  {
    radius: (v) => 0.012 * Math.min(1, 0.5 + v * 2) * (1 - v * v),
    sides: 4,
    segments: 8,
    flatten: 0.6,
    up: [1, 0, 0],
  },
);

const PONYTAIL_STRANDS = 6;
const ponytail = Array.from({ length: PONYTAIL_STRANDS }, (_, strand) => {
  const angle = (strand / PONYTAIL_STRANDS) * TAU;
  const spreads = [0.006, 0.026, 0.036, 0.03, strand % 2 ? 0.058 : 0.022];
  const points = PONYTAIL.map((point, step) => {
    const along = vector(PONYTAIL[Math.min(step + 1, 4)])
      .sub(vector(PONYTAIL[Math.max(step - 1, 0)]))
      .normalize();
    const out = new Vector3(1, 0, 0).applyAxisAngle(along, angle);
    const shortfall = step === 4 ? [0, 0.07, 0.02, 0.1, -0.03, 0.05][strand] : 0;
    return vector(point).addScaledVector(out, spreads[step]).addScaledVector(along, -shortfall);
  });
  const radius = (v: number): number => 0.038 * Math.min(1, 0.4 + v * 2.6) * (1 - v ** 2.4);
  return loft(points, { radius, sides: 5, segments: 10, flatten: 0.85, up: [1, 0, 0] });
});

const TIE: Point = [0, 1.648, -0.152];
const tie = lathe(
  PONYTAIL[0],
  PONYTAIL[1],
  [
    [0.1, 0.02],
    [0.14, 0.037],
    [0.42, 0.035],
    [0.46, 0.02],
  ],
  { sides: 8 },
);
const bow = SIDES.map(({ sign }) =>
  place(
    loft(
      [
        [0, 0, 0],
        [sign * 0.05, 0.02, 0],
        [sign * 0.105, 0.05, -0.01],
      ],
      { radius: (v) => 0.03 * Math.sin(Math.PI * v ** 1.7) + 0.006 * (1 - v), sides: 4, segments: 5, flatten: 0.4 },
    ),
    { at: TIE },
  ),
);

export const HEAD: Part[] = [
  ...head('fine', SKIN, SKIN_SHADOW),
  ...hair(HAIR, [...FRINGE, ...SIDE_LOCKS, ...SWEPT_BACK, ...CROWN, ...NAPE]),
  { shape: cowlick, colour: HAIR[1], skin: 'cowlick', finish: 'hair', outline: 0.7 },
  {
    shape: merge(...ponytail),
    colour: ({ u, v }) => gradient(HAIR, 0.35 + v * 0.7 + ridge(u) * 0.1),
    skin: ['ponytail0', 'ponytail1', 'ponytail2', 'ponytail3'],
    falloff: 3,
    finish: 'hair',
    outline: 0.8,
  },
  { shape: merge(tie, ...bow), colour: COAT, skin: 'head', outline: 0.8 },
  { shape: ball([0, 1.678, -0.143], 0.014, 6), colour: GOLD, skin: 'head', finish: 'metal', outline: 0.5 },
];
