import type { Element } from '../../../src/content/elements.ts';
import { TAU } from '../../../src/core/maths.ts';
import {
  add,
  ball,
  gradient,
  keyed,
  lathe,
  loft,
  mix,
  onSide,
  type Part,
  type Point,
  SIDES,
  shapeOnSide,
} from '../kit/index.ts';

// What grows on each element's slime, so that they differ in outline as well as colour.

export const CROWN: Point = [0, 0.72, 0];
export const WING_ROOT: Point = [0.36, 0.5, -0.12];

const fromCrown = (...offsets: Point[]): Point[] => offsets.map((offset) => add(CROWN, offset));

const JELLY = { colour: '#68c8ff', skin: 'crest', finish: 'jelly', tinted: true } as const;

/** A curling wave, and the drops that it has thrown. */
const water: Part[] = [
  {
    ...JELLY,
    shape: loft(
      fromCrown(
        [0, -0.1, 0],
        [-0.02, 0.1, -0.01],
        [0, 0.27, -0.02],
        [0.12, 0.35, 0],
        [0.22, 0.27, 0.02],
        [0.17, 0.19, 0.02],
      ),
      {
        radius: (v) =>
          keyed(v, [
            [0, 0.27],
            [0.22, 0.115],
            [0.5, 0.075],
            [0.9, 0.04],
            [1, 0],
          ]),
        segments: 12,
      },
    ),
    skin: ({ v }) => ({ top: Math.max(0.4 - v, 0), crest: v + 0.001 }),
    outline: ({ v }) => Math.min(v * 5, 1.3),
  },
  { ...JELLY, shape: ball(add(CROWN, [-0.22, 0.24, 0]), [0.055, 0.07, 0.055], 6) },
  { ...JELLY, shape: ball(add(CROWN, [-0.17, 0.4, 0]), [0.035, 0.045, 0.035], 5) },
];

function flame(root: Point, height: number, leaning: number): Part {
  const path = [0, 0.35, 0.7, 1].map((share, i) =>
    add(root, [leaning * share + [0, 0.03, -0.04, 0.05][i] * height * 1.6, height * share, -0.16 * height * share]),
  );
  const radius = (v: number): number => height * 0.31 * Math.sin(Math.PI * (0.14 + 0.86 * v) ** 0.62) * (1 - 0.35 * v);
  return {
    shape: loft(path, { radius, sides: 6, segments: 6 }),
    colour: ({ v }) => gradient(['#ffd040', '#f8a820', '#e85c10', '#d02810'], v),
    skin: 'crest',
    finish: 'glow',
    outline: 0.6,
  };
}

const fire = [
  flame(add(CROWN, [0, -0.04, 0]), 0.56, 0),
  flame(add(CROWN, [0.16, -0.08, -0.02]), 0.38, 0.14),
  flame(add(CROWN, [-0.16, -0.08, -0.02]), 0.42, -0.18),
  flame(add(CROWN, [0, -0.12, -0.22]), 0.36, 0),
];

function leaf(path: Point[], halfWidth: number, skin: string): Part {
  const radius = (v: number): number => halfWidth * Math.sin(Math.PI * v ** 0.8);
  return {
    shape: loft(path, { radius, sides: 4, segments: 5, flatten: 0.22, up: [0, 1, 0.7] }),
    colour: ({ v }) => gradient(['#146a48', '#239650', '#4cc060'], v),
    skin,
    finish: 'plant',
  };
}

const BLOSSOM = add(CROWN, [0.02, 0.36, 0.04]);
const PETALS = 5;

/** A seedling in flower. */
const grass: Part[] = [
  {
    shape: loft([add(CROWN, [0, 0, 0]), add(CROWN, [-0.02, 0.18, 0]), BLOSSOM], {
      radius: 0.026,
      sides: 4,
      segments: 2,
    }),
    colour: '#239650',
    skin: 'crest',
    finish: 'plant',
  },
  ...SIDES.map(({ sign }) =>
    leaf(fromCrown([0, 0.08, 0], [0.22 * sign, 0.24, 0], [0.5 * sign, 0.2 + sign * 0.04, 0]), 0.135, 'crest'),
  ),
  leaf(fromCrown([0, 0.04, 0], [0, 0.14, -0.2], [0.04, 0.04, -0.44]), 0.11, 'crest'),
  ...Array.from({ length: PETALS }, (_, index): Part => {
    const [x, y] = [Math.sin((index / PETALS) * TAU), Math.cos((index / PETALS) * TAU)];
    const profile = [0, 0.06, 0].map((radius, ring) => [[0, 0.65, 1][ring], radius] as const);
    return {
      shape: lathe(BLOSSOM, add(BLOSSOM, [x * 0.15, y * 0.13, 0.03 - y * 0.07]), profile, { sides: 4, flatten: 0.4 }),
      colour: ({ v }) => gradient(['#ff70a0', '#fff0f4'], v * 1.6),
      skin: 'crest',
      finish: 'face',
      outline: 0.6,
    };
  }),
  { shape: ball(add(BLOSSOM, [0, 0.01, 0.03]), 0.04, 5), colour: '#ffd030', skin: 'crest', finish: 'face', outline: 0 },
];

/** The corners of the left horn, which zigzags like a bolt. */
const BOLT: Point[] = [
  [0.15, 0.62, 0.02],
  [0.37, 0.92, 0.02],
  [0.22, 0.95, 0.02],
  [0.45, 1.28, 0],
];
const BOLT_RADII = [0.095, 0.062, 0.07, 0];

const lightning = SIDES.flatMap((side) =>
  BOLT.slice(1).map((to, index): Part => {
    const profile = [
      [-0.08, 0],
      [0.05, BOLT_RADII[index]],
      [1, BOLT_RADII[index + 1]],
      [1.1, 0],
    ] as const;
    return {
      shape: shapeOnSide(side, lathe(BOLT[index], to, profile, { sides: 4, flatten: 0.7 })),
      colour: ({ position }) => gradient(['#c88410', '#e0bc28', '#e8e090'], (position.y - 0.65) / 0.55),
      skin: 'top',
      finish: 'glow',
      outline: 0.8,
    };
  }),
);

const FEATHER_TIPS: Point[] = [
  [0.9, 1, -0.22],
  [0.98, 0.76, -0.24],
  [0.9, 0.55, -0.24],
  [0.72, 0.41, -0.22],
];
const DOWN = { colour: '#f4fffa', finish: 'cloth', outline: 0.9 } as const;

/** A pair of wings, and a wisp. */
const wind: Part[] = [
  ...SIDES.flatMap((side) =>
    FEATHER_TIPS.map((tip, index): Part => {
      const path = [WING_ROOT, add(mix(WING_ROOT, tip, 0.55), [0.03, -0.04, 0]), tip].map((at) => onSide(side, at));
      const radius = (v: number): number => (0.1 - index * 0.008) * Math.sin(Math.PI * v ** 1.5);
      return {
        ...DOWN,
        shape: loft(path, { radius, sides: 4, segments: 5, flatten: 0.4 }),
        colour: ({ v }) => gradient(['#90e8cc', '#ffffff', '#ffffff'], v),
        skin: ({ v }) => ({ [`arm${side.name}`]: 1.001 - v * v, [`fist${side.name}`]: v * v }),
      };
    }),
  ),
  {
    ...DOWN,
    shape: loft(fromCrown([0, 0, 0], [0.06, 0.14, 0], [-0.01, 0.25, 0], [-0.12, 0.19, 0], [-0.06, 0.13, 0]), {
      radius: (v) => 0.055 * (1 - v ** 2),
      sides: 4,
      segments: 9,
    }),
    skin: 'crest',
  },
];

const BY_ELEMENT: Record<Element, Part[]> = { water, fire, grass, lightning, wind };

export const crests: Part[] = Object.entries(BY_ELEMENT).flatMap(([element, parts]) =>
  parts.map((part) => ({ ...part, piece: element as Element })),
);
