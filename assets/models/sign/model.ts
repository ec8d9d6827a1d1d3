import { ELEMENT_SHAPES } from '../../../src/content/element-shapes.ts';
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

/** The board's picture is this much taller for each metre than it is wide. */
const STRETCH = 1.8;

/** The island's device, burnt into the wood. */
const emblems = Object.values(ELEMENT_SHAPES).map((shape, index) => {
  const placing = `translate(${(index - 2) * 84} -128) scale(1.1 ${1.1 * STRETCH}) translate(-32 -32)`;
  return moved(placing, `<g fill-rule="evenodd">${path(shape, { fill: LETTERS })}</g>`);
});

/** A line of script, too small to read: the words are the level's, and show when the sign is read. */
function script(y: number, wordLetters: number[]): string {
  const letter = (index: number): string => `q4 ${index % 3 === 1 ? -46 : -24} 8 0t8 0`;
  const words = wordLetters.map((count, word) => Array.from({ length: count }, (_, at) => letter(at + word)).join(''));
  const width = wordLetters.reduce((sum, count) => sum + count * 16 + 18, -18);
  return path(`M${-width / 2} ${y}${words.join('m18 0')}`, { stroke: LETTERS, width: 6 });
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
  pictures: { lettering: woodGrain(18, 0.16) + emblems.join('') + script(96, [4, 2, 6, 5]) + script(172, [5, 6, 3]) },
  detailTriangles: [180],
} satisfies Recipe;
