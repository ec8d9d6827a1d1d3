import { radians, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  blend,
  capsule,
  ellipsoid,
  type Field,
  grid,
  halfSpace,
  intersect,
  lathe,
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
import { ANKLE, BALL, ELBOW, GRIP, GRIP_DEGREES, HIP, KNEE, onArm, WRIST } from './skeleton.ts';

/** Where the arm's own space begins. */
export const ARMPIT: Point = [0, 0, 0];

/** From below the knee, at 0, to the hip. */
const THIGH: Profile = [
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

/** The seat and both legs, down into the boots. */
export function trousers(colour: string, profile = THIGH): Part[] {
  const legs = SIDES.map(
    (side): Part => ({
      shape: shapeOnSide(side, lathe(KNEE, HIP, profile, { sides: 10 })),
      colour,
      skin: ['hips', `thigh${side.name}`, `shin${side.name}`],
    }),
  );
  return [{ shape: ball([0, 0.9, -0.006], [0.124, 0.095, 0.086], 10), colour, skin: 'hips' }, ...legs];
}

/** A raised ring round an axis. */
export function band(from: Point, to: Point, start: number, end: number, radius: number): Shape {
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

/** A boot's turned-down top, with a peak in front. */
export const BOOT_CUFF: Shape = grid(12, 3, (u, _v, row) => {
  const peak = Math.max(-Math.cos(u * TAU), 0) ** 3;
  const [y, radius] = [
    [0.375 - 0.02 * peak, 0.05],
    [0.372 - 0.02 * peak, 0.064],
    [0.455 + 0.035 * peak, 0.071],
    [0.45, 0.04],
  ][row];
  return [0.086 - Math.sin(u * TAU) * radius, y, 0.008 - Math.cos(u * TAU) * radius];
});

/** From the ankle to the top of the calf. */
export const CALF: Shape = lathe(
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

/** Both feet, and what is worn on each shin, which is built for the left. */
export function footwear(upper: string, soleColour: string, onShin: Omit<Part, 'skin'>[]): Part[] {
  return SIDES.flatMap((side) => {
    const shin = `shin${side.name}`;
    const footSkin: Part['skin'] = ({ position }) => {
      const [up, ahead] = [smoothstep(0.09, 0.15, position.y), smoothstep(BALL[2] - 0.03, BALL[2] + 0.025, position.z)];
      return { [shin]: up, [`foot${side.name}`]: (1 - up) * (1 - ahead), [`toe${side.name}`]: ahead };
    };
    const parts: Part[] = [
      { shape: foot, colour: upper, skin: footSkin },
      { shape: sole, colour: soleColour, skin: footSkin },
      ...onShin.map((part) => ({ ...part, skin: shin })),
    ];
    return parts.map((part) => ({ ...part, shape: shapeOnSide(side, part.shape) }));
  });
}

/** Four fingers curled round the grip's axis, which slants across the palm. */
function finger(index: number): Field {
  const z = (index - 1.5) * 0.0205;
  const x = GRIP[0] + z / Math.tan(radians(GRIP_DEGREES));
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

/** A loose sleeve to just above the elbow. */
export const SHORT_SLEEVE: Shape = lathe(
  ARMPIT,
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
export const BARE_ELBOW: Shape = lathe(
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
export const BRACER: Shape = lathe(
  ELBOW,
  WRIST,
  [
    [0.33, 0.044],
    [0.62, 0.037],
    [0.94, 0.031],
  ],
  { sides: 10 },
);

/** A part built in the arm's own space. `on` says what moves it: a `shoulder` stays partly with the chest at v = 0. */
export interface ArmPart extends Omit<Part, 'skin'> {
  on: 'shoulder' | 'upper' | 'elbow' | 'lower' | 'hand';
}

/** A fist in a fingerless glove; a bare one if both colours are the skin's. */
export function fist(gloveColour: string, skinColour: string): ArmPart[] {
  return [
    {
      shape: glove,
      colour: gloveColour,
      on: 'hand',
      finish: gloveColour === skinColour ? 'skin' : 'cloth',
      outline: 0.8,
    },
    { shape: fingers, colour: skinColour, on: 'hand', finish: 'skin', outline: 0.6 },
  ];
}

export function dressArm(side: Side, parts: ArmPart[]): Part[] {
  const [upper, lower, hand] = ['arm', 'forearm', 'hand'].map((name) => name + side.name);
  const skins: Record<ArmPart['on'], Part['skin']> = {
    shoulder: ({ v }) => ({ chest: 0.5 * smoothstep(0.4, 0, v), [upper]: 1 }),
    upper,
    elbow: [upper, lower],
    lower,
    hand,
  };
  return parts.map(({ on, ...part }) => ({ ...part, shape: onArm(side, part.shape), skin: skins[on] }));
}
