import { smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  blend,
  capsule,
  ellipsoid,
  type Field,
  gradient,
  grid,
  halfSpace,
  intersect,
  lathe,
  merge,
  type Part,
  type Point,
  type Profile,
  place,
  roundedBox,
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
  softForm,
} from '../kit/index.ts';
import { COAT, GOLD, LEATHER, LEATHER_DARK, SHIRT, SKIN, STEEL_DARK, TROUSERS } from './palette.ts';
import { ANKLE, BALL, ELBOW, GRIP, GRIP_DEGREES, HIP, KNEE, LEFT, onArm, WRIST } from './skeleton.ts';

function trouserLeg(side: Side): Part {
  const profile: Profile = [
    [-0.22, 0.04],
    [-0.1, 0.045],
    [0, 0.047],
    [0.1, 0.05],
    [0.25, 0.058],
    [0.5, 0.068],
    [0.75, 0.073],
    [0.95, 0.07],
    [1.1, 0.04],
  ];
  return {
    shape: shapeOnSide(side, lathe(KNEE, HIP, profile, { sides: 10 })),
    colour: TROUSERS,
    skin: ['hips', `thigh${side.name}`, `shin${side.name}`],
  };
}

/** A raised ring round an axis. */
function band(from: Point, to: Point, start: number, end: number, radius: number): Shape {
  return lathe(
    from,
    to,
    [
      [start, radius * 0.75],
      [start + 0.004, radius],
      [end - 0.004, radius],
      [end, radius * 0.75],
    ],
    { sides: 10 },
  );
}

const footField = intersect(
  0.008,
  blend(
    0.04,
    capsule([0.09, 0.12, -0.005], [0.09, 0.03, -0.015], 0.039, 0.044),
    ellipsoid([0.09, 0.022, 0.08], [0.047, 0.043, 0.095]),
  ),
  halfSpace([0, 0, 0], [0, -1, 0]),
);
const foot = softForm(footField, {
  from: [0.02, -0.02, -0.08],
  to: [0.16, 0.18, 0.2],
  cellMetres: 0.008,
  triangles: 190,
});
const sole = place(
  lathe(
    [0, 0, 0],
    [0, 1, 0],
    [
      [0, 0],
      [0, 0.95],
      [0.016, 1],
      [0.018, 0.8],
    ],
    { sides: 12 },
  ),
  { scale: [0.053, 1, 0.125], at: [0.09, 0, 0.057] },
);

const bootCuff = grid(12, 3, (u, _v, row) => {
  const peak = Math.max(-Math.cos(u * TAU), 0) ** 3;
  const [y, radius] = [
    [0.375 - 0.02 * peak, 0.05],
    [0.372 - 0.02 * peak, 0.064],
    [0.455 + 0.035 * peak, 0.071],
    [0.45, 0.04],
  ][row];
  return [0.086 - Math.sin(u * TAU) * radius, y, 0.008 - Math.cos(u * TAU) * radius];
});

function boot(side: Side): Part[] {
  const shin = `shin${side.name}`;
  const footSkin: Part['skin'] = ({ position }) => {
    const [up, ahead] = [smoothstep(0.09, 0.15, position.y), smoothstep(BALL[2] - 0.03, BALL[2] + 0.025, position.z)];
    return { [shin]: up, [`foot${side.name}`]: (1 - up) * (1 - ahead), [`toe${side.name}`]: ahead };
  };
  const shaft = lathe(
    ANKLE,
    KNEE,
    [
      [0, 0.039],
      [0.14, 0.039],
      [0.35, 0.046],
      [0.58, 0.056],
      [0.75, 0.055],
    ],
    { sides: 10 },
  );
  const parts: Part[] = [
    { shape: shaft, colour: ({ v }) => gradient([LEATHER, '#96603c'], v), skin: shin },
    { shape: foot, colour: LEATHER, skin: footSkin },
    { shape: sole, colour: LEATHER_DARK, skin: footSkin },
    { shape: bootCuff, colour: SHIRT, skin: shin },
    { shape: band(ANKLE, KNEE, 0.1, 0.165, 0.047), colour: GOLD, skin: shin, finish: 'metal', outline: 0.6 },
  ];
  return parts.map((part) => ({ ...part, shape: shapeOnSide(side, part.shape) }));
}

/** Four fingers curled round the grip's axis, which slants across the palm. */
function finger(index: number): Field {
  const z = (index - 1.5) * 0.0205;
  const x = GRIP[0] + z / Math.tan((GRIP_DEGREES * Math.PI) / 180);
  const joints: Point[] = [
    [x + 0.012, 0.006, z],
    [x + 0.031, -0.022, z],
    [x + 0.01, -0.046, z],
    [x - 0.016, -0.04, z],
  ];
  return blend(
    0.002,
    capsule(joints[0], joints[1], 0.0135, 0.012),
    capsule(joints[1], joints[2], 0.012),
    capsule(joints[2], joints[3], 0.011),
  );
}

const palm = blend(
  0.02,
  roundedBox([0.497, -0.002, 0], [0.036, 0.02, 0.039], 0.018),
  capsule([0.44, 0, 0], [0.47, 0, 0], 0.026),
);
const thumbRoot = capsule([0.475, -0.012, 0.026], [0.5, -0.032, 0.047], 0.02, 0.016);
const thumb = capsule([0.503, -0.034, 0.05], [0.532, -0.054, 0.036], 0.0135, 0.012);
const HAND_BOUNDS = { from: [0.4, -0.08, -0.06], to: [0.59, 0.04, 0.08], cellMetres: 0.004 } as const;
const knuckles = capsule([0.52, 0.004, -0.03], [0.543, 0.004, 0.03], 0.017);
const glove = softForm(blend(0.01, palm, knuckles, thumbRoot), { ...HAND_BOUNDS, triangles: 130 });
/** The glove leaves them bare, which lets a fist read at a distance. */
const fingers = softForm(blend(0.001, finger(0), finger(1), finger(2), finger(3), thumb), {
  ...HAND_BOUNDS,
  triangles: 260,
});

function arm(side: Side): Part[] {
  const [upper, lower, hand] = ['arm', 'forearm', 'hand'].map((name) => name + side.name);
  const shoulder: Point = [0, 0, 0];
  const sleeve = lathe(
    shoulder,
    ELBOW,
    [
      [-0.2, 0],
      [-0.14, 0.034],
      [0, 0.051],
      [0.2, 0.052],
      [0.45, 0.053],
      [0.66, 0.058],
      [0.78, 0.048],
    ],
    { sides: 10 },
  );
  const bare = lathe(
    ELBOW,
    WRIST,
    [
      [-0.25, 0.035],
      [-0.1, 0.034],
      [0, 0.034],
      [0.12, 0.035],
      [0.4, 0.033],
    ],
    { sides: 8 },
  );
  const bracer = lathe(
    ELBOW,
    WRIST,
    [
      [0.33, 0.044],
      [0.62, 0.037],
      [0.94, 0.031],
    ],
    { sides: 10 },
  );
  const parts: Part[] = [
    { shape: sleeve, colour: SHIRT, skin: ({ v }) => ({ chest: 0.5 * smoothstep(0.4, 0, v), [upper]: 1 }) },
    { shape: band(shoulder, ELBOW, 0.74, 0.89, 0.053), colour: COAT, skin: upper },
    { shape: bare, colour: SKIN, skin: [upper, lower], finish: 'skin' },
    { shape: bracer, colour: LEATHER, skin: lower },
    {
      shape: merge(band(ELBOW, WRIST, 0.28, 0.36, 0.048), band(ELBOW, WRIST, 0.88, 0.96, 0.036)),
      colour: GOLD,
      skin: lower,
      finish: 'metal',
      outline: 0.6,
    },
    { shape: glove, colour: TROUSERS, skin: hand, outline: 0.8 },
    { shape: fingers, colour: SKIN, skin: hand, finish: 'skin', outline: 0.6 },
  ];
  return parts.map((part) => ({ ...part, shape: onArm(side, part.shape) }));
}

/** Two overlapping plates with gold edges, on the shield's side. */
function pauldron(): Part[] {
  const plates = [
    { at: [0.062, 0.012, 0], scale: 0.86, roll: -26 },
    { at: [0.012, 0.014, 0], scale: 1, roll: -4 },
  ] as const;
  const layered = (profile: Profile): Shape =>
    onArm(
      LEFT,
      merge(
        ...plates.map(({ at, scale, roll }) =>
          place(lathe([0, 0, 0], [0, 1, 0], profile, { sides: 10 }), { at, scale, turn: [0, 0, roll] }),
        ),
      ),
    );
  return [
    {
      shape: layered([
        [0.008, 0.07],
        [0.034, 0.058],
        [0.054, 0.032],
        [0.06, 0],
      ]),
      colour: STEEL_DARK,
      skin: 'armL',
      finish: 'metal',
    },
    {
      shape: layered([
        [-0.004, 0.06],
        [-0.004, 0.076],
        [0.01, 0.075],
        [0.013, 0.066],
      ]),
      colour: GOLD,
      skin: 'armL',
      finish: 'metal',
      outline: 0.7,
    },
  ];
}

const seat: Part = { shape: ball([0, 0.9, -0.006], [0.124, 0.095, 0.086], 10), colour: TROUSERS, skin: 'hips' };

export const LIMBS: Part[] = [
  seat,
  ...SIDES.flatMap((side) => [trouserLeg(side), ...boot(side), ...arm(side)]),
  ...pauldron(),
];
