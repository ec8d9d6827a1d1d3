import {
  ball,
  bone,
  box,
  gradient,
  loft,
  merge,
  moved,
  type Part,
  type Point,
  path,
  place,
  type Recipe,
  SIDES,
  warp,
} from '../kit/index.ts';
import { woodGrain } from '../kit/timber.ts';

const POST = ['#5e3e26', '#8c5e38'];
const BOARD = '#e0b070';
const LETTERS = '#54301a';
const BOARD_Z = 0.07;

/** A plank with a line of lettering, which reads from either side. */
function plank(height: number, halfWidth: number, roll: number, line: number): Part {
  const board = box([0, 0, 0], [halfWidth, 0.105, 0.024], 0.012);
  const hewn = warp(board, ({ position: { x, y, z } }) => [
    x + y * (line - 0.5) * 0.3,
    y * (1 + x * (0.5 - line) * 0.3),
    z,
  ]);
  const shape = {
    ...hewn,
    vertices: hewn.vertices.map((vertex, i) => ({ ...vertex, normal: board.vertices[i].normal })),
  };
  return {
    shape: place(shape, { turn: [0, 0, roll], at: [0, height, BOARD_Z] }),
    colour: line === 0 ? BOARD : '#d4a062',
    skin: 'post',
    paint: {
      picture: 'lettering',
      projection: ({ position: { x, y } }) => ({ u: x / 0.9 + 0.5, v: (y - height) / 0.5 + 0.75 - line / 2, shown: 1 }),
    },
  };
}

/** Made-up runes: the words themselves are the level's, and show when the sign is read. */
const RUNES = [
  'M0 -34V34M0 -34L26 -12L0 8',
  'M0 34L14 -34L28 34M6 10H22',
  'M26 -30L0 0L26 30',
  'M0 -34V34M26 -34V34M0 -14L26 14',
  'M0 -30V10Q13 46 26 10V-30M13 -20V-4',
  'M26 -30H0V30H26V4H12',
  'M13 -30L28 0L13 30L-2 0Z',
];
function writing(y: number, text: string): string {
  const strokes = [...text].map((rune, index) => {
    const x = (index - text.length / 2) * 46 + 8;
    return rune === ' '
      ? ''
      : moved(`translate(${x} ${y}) scale(1 1.3)`, path(RUNES[Number(rune)], { stroke: LETTERS, width: 8 }));
  });
  return strokes.join('');
}

const roof = SIDES.map(({ sign }) =>
  place(box([0, 0, 0], [0.12, 0.016, 0.11]), { turn: [0, 0, -sign * 32], at: [sign * 0.092, 1.345, 0.01] }),
);

const VINE: Point[] = [
  [0.09, 0, 0.04],
  [0, 0.16, 0.08],
  [-0.08, 0.3, 0],
  [0, 0.44, -0.08],
  [0.08, 0.56, 0],
  [0.01, 0.7, 0.07],
];
const leaves = VINE.slice(1).map(([x, y, z]) =>
  loft(
    [
      [x, y, z],
      [x * 2, y + 0.06, z * 2],
      [x * 3, y + 0.04, z * 3],
    ],
    {
      radius: (v) => 0.05 * Math.sin(Math.PI * v),
      sides: 4,
      segments: 3,
      flatten: 0.2,
      up: [0, 1, 0],
    },
  ),
);

const STONES: [Point, Point][] = [
  [
    [0.13, 0.03, 0.06],
    [0.11, 0.09, 0.1],
  ],
  [
    [-0.12, 0.02, 0.08],
    [0.09, 0.07, 0.08],
  ],
  [
    [-0.02, 0.03, -0.12],
    [0.12, 0.08, 0.09],
  ],
];

export default {
  bones: [bone('post', null, [0, 0, 0], [0, 1.4, 0])],
  parts: [
    {
      shape: box([0, 0.58, 0], [0.055, 0.78, 0.05], 0.014),
      colour: ({ position }) => gradient(POST, position.y),
      skin: 'post',
    },
    plank(1.11, 0.44, 2.5, 0),
    plank(0.88, 0.39, -2, 1),
    { shape: merge(...roof), colour: '#3f8fb0', skin: 'post' },
    {
      shape: merge(loft(VINE, { radius: 0.012, sides: 3, segments: 14, up: [0.1, 1, 0] }), ...leaves),
      colour: '#66ae3e',
      skin: 'post',
      finish: 'plant',
      outline: 0.6,
    },
    { shape: merge(...STONES.map(([at, radii]) => ball(at, radii, 6))), colour: '#b8b0a4', skin: 'post' },
  ],
  pictures: { lettering: woodGrain(18, 0.16) + writing(-128, '0316 425') + writing(128, '52 6031') },
  detailTriangles: [180],
} satisfies Recipe;
