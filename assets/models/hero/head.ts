import { Vector3 } from 'three';
import { radians, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  bendNormals,
  blend,
  capsule,
  carve,
  ellipsoid,
  type Field,
  fromFront,
  gradient,
  grid,
  keepWhere,
  lathe,
  loft,
  merge,
  type Paint,
  type Part,
  type Point,
  path,
  place,
  type Shape,
  SIDES,
  softForm,
  symmetric,
  vector,
} from '../kit/index.ts';
import { COAT, GOLD, HAIR, SKIN, SKIN_SHADOW } from './palette.ts';
import { PONYTAIL, SKULL } from './skeleton.ts';

const EYE_LEVEL = 1.497;
const FACE_METRES = 0.275;

const cranium = ellipsoid(SKULL, [0.119, 0.125, 0.121]);
const jaw: Field = blend(
  0.02,
  ellipsoid([0, 1.472, 0.028], [0.098, 0.066, 0.085]),
  capsule([0.02, 1.468, 0.035], [0, 1.415, 0.076], 0.066, 0.024),
);
const nose = capsule([0, 1.486, 0.108], [0, 1.462, 0.123], 0.003, 0.0045);
const ear = ellipsoid([0.117, 1.488, -0.005], [0.012, 0.028, 0.017]);
const eyeSocket = ellipsoid([0.055, EYE_LEVEL, 0.15], [0.06, 0.04, 0.04]);
const headField = symmetric(blend(0.016, carve(0.02, blend(0.025, cranium, jaw), eyeSocket), nose, ear));

const headShape = keepWhere(
  softForm(headField, { from: [-0.15, 1.36, -0.14], to: [0.15, 1.68, 0.15], cellMetres: 0.005, triangles: 1000 }),
  ({ position }) => position.y < 1.5 || (position.z > 0 && position.y < 1.61),
);

/** A point at a distance from the middle of the skull: degrees round from the front, and down from the crown. */
function overSkull(round: number, down: number, metres: number): Vector3 {
  return new Vector3().setFromSphericalCoords(metres, radians(down), radians(round)).add(vector(SKULL));
}

function outwards(position: Vector3): Vector3 {
  return position.sub(vector(SKULL));
}

function lock(points: Vector3[], halfWidth: number, segments = 7): Shape {
  const radius = (v: number): number => halfWidth * Math.min(1, 0.4 + v * 1.6) * (1 - v ** 2.8);
  return loft(points, { radius, sides: 4, segments, flatten: 0.36, up: outwards });
}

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
const SWEPT_BACK = [
  ...SIDES.flatMap(({ sign }) =>
    [
      [100, 98],
      [120, 120],
      [146, 132],
      [170, 135],
    ].map(([round, down]) => [sign * round, down]),
  ),
].map(([round, down]) => {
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

const scalp = grid(16, 6, (u, v) => {
  const round = u * 360 - 180;
  const hairline = 60 + 42 * smoothstep(45, 80, Math.abs(round)) + 40 * smoothstep(95, 140, Math.abs(round));
  return overSkull(round, hairline * (1 - v), 0.136 - 0.014 * (1 - v) ** 3);
});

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

/** A band of light round the head, mirrored from the front to the back. */
export const HAIR_SHINE = path(
  'M-256 -14 l22 -8 l8 30 l14 -34 l26 2 l10 36 l12 -38 l22 6 l-4 22 l-20 16 l-24 -8 l-24 12 l-20 -14 l-22 8Z M-112 -20 l34 -4 l8 30 l12 -32 l30 4 l-6 34 l-22 -6 l-16 20 l-16 -18 l-18 4Z M6 -22 l28 0 l10 34 l12 -36 l34 6 l-8 28 l-20 0 l-18 22 l-14 -22 l-18 0Z M122 -16 l30 -6 l10 30 l12 -30 l30 6 l-8 28 l-18 0 l-16 18 l-16 -20 l-16 2Z',
  { fill: '#ffe6b0', opacity: 0.85 },
);

const shine: Paint = {
  picture: 'hairShine',
  projection: ({ position }) => ({
    u: Math.abs(Math.atan2(position.x, position.z)) / Math.PI,
    v: (position.y - 1.622) / 0.2 + 0.5,
    shown: 1,
  }),
};

/** 1 along the top of a lock, -0.5 at its edges and -1 beneath, so that each lock stands out from the next. */
function ridge(u: number): number {
  const height = Math.sin(u * TAU);
  return height + 0.5 * (height * height - 1);
}

export const HEAD: Part[] = [
  {
    shape: bendNormals(headShape, 0.85, ({ x, y, z }) => new Vector3(x, (y - 1.48) * 0.6, z + 0.02)),
    colour: SKIN,
    skin: 'head',
    finish: 'face',
    outline: ({ position }) => 0.8 - 0.8 * smoothstep(0.085, 0.108, position.z) * smoothstep(1.41, 1.43, position.y),
    paint: { picture: 'face', projection: fromFront([0, EYE_LEVEL, 0.01], FACE_METRES) },
  },
  {
    shape: lathe(
      [0, 1.31, -0.008],
      [0, 1.45, -0.004],
      [
        [0, 0.04],
        [0.5, 0.033],
        [1, 0.036],
      ],
      { sides: 8 },
    ),
    colour: SKIN_SHADOW,
    skin: ['neck', 'head'],
    finish: 'skin',
  },
  { shape: scalp, colour: HAIR[0], skin: 'head', finish: 'hair' },
  {
    shape: bendNormals(merge(...FRINGE, ...SIDE_LOCKS, ...SWEPT_BACK, ...CROWN, ...NAPE), 0.55, outwards),
    colour: ({ position, u, v }) =>
      gradient(HAIR, 0.3 + smoothstep(1.66, 1.42, position.y) * 0.35 + v * v * 0.2 + ridge(u) * 0.2),
    skin: 'head',
    finish: 'hair',
    outline: ({ v }) => 0.8 * smoothstep(0, 0.3, v),
    paint: shine,
  },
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
