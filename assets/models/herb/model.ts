import {
  type Angles,
  around,
  ball,
  bone,
  easeIn,
  flip,
  gradient,
  grid,
  keyed,
  loft,
  merge,
  type Point,
  place,
  type Recipe,
  type Shape,
  wave,
} from '../prop-kit/index.ts';

const PETALS = 5;
const LEAVES = 6;
/** The blooms stand clear of the grass, and look outwards. */
const BLOOMS: { at: Point; turn: Angles; scale: number }[] = [
  { at: [0.02, 0.92, 0.04], turn: [24, 10, 0], scale: 1.15 },
  { at: [0.25, 0.7, -0.1], turn: [42, 115, 0], scale: 0.95 },
  { at: [-0.24, 0.62, -0.06], turn: [46, -110, 0], scale: 0.9 },
];

/** A pointed leaf that lies along +z, with both its sides. */
function blade(length: number, halfWidth: number, rise: number): Shape {
  const top = grid(1, 2, (u, v) => [(1 - u * 2) * halfWidth * (v === 0.5 ? 1 : 0), rise * Math.sqrt(v), length * v]);
  return merge(top, flip(top));
}

const stems = BLOOMS.map(({ at: [x, y, z] }) =>
  loft(
    [
      [0, 0, 0],
      [x * 0.4, y * 0.6, z * 0.4],
      [x, y, z],
    ],
    { radius: 0.014, sides: 3, segments: 2 },
  ),
);

export default {
  bones: [bone('clump', null, [0, 0, 0], [0, 0.9, 0])],
  parts: [
    {
      shape: merge(around(LEAVES, blade(0.46, 0.11, 0.42)), ...stems),
      colour: ({ position }) => gradient(['#17706a', '#3fc0a0'], position.y * 2),
      skin: 'clump',
      finish: 'plant',
      outline: 0,
    },
    {
      shape: merge(...BLOOMS.map((bloom) => place(around(PETALS, blade(0.21, 0.07, 0.1)), bloom))),
      colour: ({ v }) => gradient(['#e0f0ff', '#5898e8', '#4058d0'], v),
      skin: 'clump',
      finish: 'glow',
      outline: 0,
      tinted: true,
    },
    {
      shape: merge(...BLOOMS.map((bloom) => place(ball([0, 0.06, 0], 0.045, 4), bloom))),
      colour: '#fff0a0',
      skin: 'clump',
      finish: 'glow',
      outline: 0,
    },
  ],
  clips: {
    idle: {
      seconds: 3,
      loop: true,
      frames: 12,
      pose: (pose, phase) => pose.turn('clump', [wave(phase) * 4, 0, wave(phase, 1, 0.3) * 5]),
    },
    open: {
      seconds: 0.45,
      pose: (pose, phase) => {
        const size = keyed(phase, [
          [0, 1],
          [0.3, 1.15],
          [1, 0.01, easeIn],
        ]);
        pose.move('clump', [0, easeIn(phase) * 1.1, 0]).turn('clump', [0, phase * 160, 0]);
        pose.scale('clump', size);
      },
    },
  },
  detailTriangles: [],
} satisfies Recipe;
