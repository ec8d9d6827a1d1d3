import { Color } from 'three';
import { smoothstep, TAU } from '../../../src/core/maths.ts';
import { type Build, creatureBones } from '../kit/creature.ts';
import {
  add,
  blend,
  capsule,
  ellipsoid,
  fromAbove,
  fromFront,
  gradient,
  grid,
  keepWhere,
  lathe,
  moved,
  oval,
  type Part,
  type Point,
  path,
  type Recipe,
  type Shape,
  softForm,
  sphere,
  symmetric,
  type Vertex,
  type Weights,
} from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { clips } from './clips.ts';
import { expressions } from './faces.ts';

const CREAM = '#fff0d2';
const BUILD: Build = {
  hips: [0, 0.16, 0],
  chest: [0, 0.42, 0],
  top: [0, 0.76, 0],
  crest: [0.3, 1.04, -0.08],
  shoulder: [0.26, 0.46, 0.02],
  elbow: [0.41, 0.46, 0.02],
  fist: [0.48, 0.46, 0.02],
  foot: [0.16, 0, 0.02],
};

const trunk = blend(
  0.1,
  ellipsoid([0, 0.39, 0], [0.3, 0.27, 0.275]),
  capsule([0, 0.45, 0], [0, 0.8, -0.02], 0.245, 0.19),
);
const mitten = blend(0.03, sphere(BUILD.fist, 0.082), capsule([0.45, 0.48, 0.05], [0.46, 0.52, 0.095], 0.032));
const arm = blend(0.03, capsule(BUILD.shoulder, BUILD.elbow, 0.058, 0.046), mitten);
const leg = blend(
  0.05,
  capsule([0.14, 0.22, 0], [0.16, 0.08, 0.01], 0.066),
  ellipsoid([0.17, 0.058, 0.06], [0.095, 0.064, 0.135]),
);

function bodyWeights({ position: { x, y, z } }: Vertex): Weights {
  const side = x > 0 ? 'L' : 'R';
  const offTrunk = trunk(x, y, z);
  const onArm = y > 0.3 ? smoothstep(0, 0.06, offTrunk) : 0;
  const onFoot = y <= 0.3 ? smoothstep(0, 0.07, offTrunk) : 0;
  const onFist = smoothstep(0.33, 0.42, Math.abs(x));
  const rest = 1 - onArm - onFoot;
  const [onChest, onTop] = [smoothstep(0.22, 0.5, y), smoothstep(0.62, 0.85, y)];
  return {
    hips: rest * (1 - onChest),
    chest: rest * onChest * (1 - onTop),
    top: rest * onTop,
    [`arm${side}`]: onArm * (1 - onFist),
    [`fist${side}`]: onArm * onFist,
    [`foot${side}`]: onFoot,
  };
}

const body: Part = {
  shape: keepWhere(
    softForm(symmetric(blend(0.04, trunk, arm, leg)), {
      from: [-0.6, -0.04, -0.32],
      to: [0.6, 1.04, 0.32],
      cellMetres: 0.016,
      triangles: 1500,
    }),
    ({ position }) => position.y < 0.9,
  ),
  colour: ({ position }) => gradient(['#c98a56', '#f3d3a4', CREAM, CREAM], smoothstep(0.04, 0.5, position.y)),
  skin: bodyWeights,
  outline: 1.3,
  finish: 'skin',
  paint: { picture: 'face', projection: fromFront([0, 0.47, 0.04], 0.6) },
};

/** Rings as [height, radius], from the stem out to the brim and from there to the crown. */
const GILL_RINGS = [
  [0.85, 0.12],
  [0.76, 0.33],
  [0.735, 0.46],
];
const DOME_RINGS = [
  [0.735, 0.46],
  [0.72, 0.51],
  [0.75, 0.545],
  [0.81, 0.538],
  [0.87, 0.51],
  [0.93, 0.464],
  [0.99, 0.405],
  [1.045, 0.335],
  [1.093, 0.25],
  [1.13, 0.15],
  [1.15, 0],
];

/** The brim ripples, and lifts at the front so that a camera above still sees the face. */
function capShape(rings: number[][]): Shape {
  return grid(40, rings.length - 1, (u, _v, row) => {
    const [height, radius] = rings[row];
    const [x, z] = [-Math.sin(u * TAU) * radius, -Math.cos(u * TAU) * radius];
    const ripple = radius * radius * 0.055 * Math.sin(u * TAU * 5 + 1);
    return [x, height + ripple + z * radius * 0.3, z - 0.04];
  });
}

const overCap = fromAbove([0, 0, -0.04], 1.12);

const gills: Part = {
  shape: capShape(GILL_RINGS),
  colour: ({ v }) => gradient(['#b9805c', '#f6d8aa'], v),
  skin: 'top',
  finish: 'skin',
  paint: { picture: 'gills', projection: overCap },
};

/** The side of the spots' picture, measured over the dome. */
const UNROLLED_METRES = 1.54;

/** The spots are laid out by distance along the dome, so that those on its steep sides stay round. */
function unrollDome({ u, v }: Vertex): { u: number; v: number; shown: number } {
  const row = Math.round(v * (DOME_RINGS.length - 1));
  const steps = DOME_RINGS.slice(1).map(([y, r], i) => Math.hypot(y - DOME_RINGS[i][0], r - DOME_RINGS[i][1]));
  const fromCrown = steps.slice(row).reduce((sum, step) => sum + step, 0) / UNROLLED_METRES;
  return { u: 0.5 - Math.sin(u * TAU) * fromCrown, v: 0.5 + Math.cos(u * TAU) * fromCrown, shown: 1 };
}

const dome: Part = {
  shape: capShape(DOME_RINGS),
  colour: ({ v }) => gradient(['#b02238', '#d83030', '#ec4a30', '#ff6c3c'], v),
  skin: 'top',
  finish: 'gloss',
  outline: 1.4,
  tinted: true,
  paint: { picture: 'spots', projection: unrollDome },
};

/** Degrees round the cap, distance from the crown and radius, in picture units. */
const SPOTS = [
  [200, 26, 30],
  [20, 88, 27],
  [95, 96, 21],
  [165, 112, 26],
  [240, 104, 22],
  [305, 104, 31],
  [350, 172, 30],
  [30, 186, 15],
  [62, 164, 28],
  [112, 178, 22],
  [146, 190, 13],
  [196, 172, 31],
  [238, 182, 17],
  [274, 170, 26],
  [316, 192, 13],
];

const spots = SPOTS.map(([degrees, distance, radius]) => {
  const widening = 1 + 0.3 * (distance / 200) ** 2;
  return moved(`rotate(${degrees})`, oval(0, distance, radius * widening, radius, { fill: '#fff3da' }));
});

const GILL_COUNT = 44;
const gillLines = Array.from({ length: GILL_COUNT }, (_, index) =>
  moved(`rotate(${(index * 360) / GILL_COUNT})`, path('M0 50L5 190L0 212L-5 190Z', { fill: '#a86a4c', opacity: 0.8 })),
);

function sprout(foot: Point, size: number, leaning: Point): Part[] {
  const tip = add(foot, [leaning[0] * size, leaning[1] * size, leaning[2] * size]);
  const stem = [[-0.15, 0.034 * size] as const, [0.62, 0.024 * size] as const];
  const bell = [0, 0.088, 0.078, 0.044, 0].map((radius, i) => [[0.6, 0.52, 0.74, 0.94, 1][i], radius * size] as const);
  return [
    { shape: lathe(foot, tip, stem, { sides: 5 }), colour: CREAM, skin: 'crest', finish: 'skin', outline: 0.7 },
    {
      shape: lathe(foot, tip, bell, { sides: 8 }),
      colour: ({ v }) => new Color('#f08a28').lerp(new Color('#ffd060'), v),
      skin: 'crest',
      finish: 'gloss',
      outline: 0.7,
    },
  ];
}

export default {
  bones: creatureBones(BUILD),
  parts: [
    body,
    gills,
    dome,
    ...eliteCrown({ scale: 0.17, turn: [-4, 0, 10], at: [-0.04, 1.11, -0.02] }, 'top'),
    ...sprout(BUILD.crest, 1, [0.09, 0.2, -0.02]),
    ...sprout([0.375, 0.98, 0], 0.68, [0.15, 0.16, 0.04]),
  ],
  expressions,
  pictures: { spots: spots.join(''), gills: gillLines.join('') },
  detailTriangles: [950, 360, 150],
  clips,
} satisfies Recipe;
