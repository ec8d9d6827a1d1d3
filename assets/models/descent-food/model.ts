// biome-ignore format: a list of words
import { ball, gradient, hoop, lathe, leaf, merge, metal, type Part, type Point, place, type Recipe, stone, tube, turned } from '../prop-kit/index.ts';
import { floatingVariants } from '../prop-kit/variants.ts';

const HEIGHT_METRES = 0.85;
const at = (x: number, y: number, z: number): Point => [x, HEIGHT_METRES + y, z];
const ripening =
  (colours: string[]): Part['colour'] =>
  ({ position }) =>
    gradient(colours, 0.5 + (position.y - HEIGHT_METRES) * 2);

const APPLES = [at(-0.2, -0.08, 0.08), at(0.2, -0.08, 0.08), at(0, 0.16, -0.08)];
const apples: Part[] = [
  {
    shape: merge(...APPLES.map((centre) => ball(centre, [0.21, 0.19, 0.21], 9))),
    colour: ripening(['#b81c2c', '#f04830', '#ff8848']),
    skin: 'apples',
    finish: 'gloss',
  },
  {
    shape: merge(
      ...APPLES.map(([x, y, z], rank) => place(leaf(0.22, 0.07), { turn: [-40, rank * 130, 0], at: [x, y + 0.17, z] })),
    ),
    colour: '#58b838',
    skin: 'apples',
    outline: 0.6,
  },
];

const loaf: Part[] = [
  {
    shape: ball(at(0, 0, 0), [0.46, 0.2, 0.25], 12),
    colour: ripening(['#f4d498', '#d88c38', '#b86420']),
    skin: 'loaf',
  },
  {
    shape: merge(
      ...[-0.2, 0, 0.2].map((x) =>
        place(ball([0, 0, 0], [0.04, 0.05, 0.17], 6), { turn: [0, 25, 0], at: at(x, 0.16 - Math.abs(x) * 0.1, 0) }),
      ),
    ),
    colour: '#fff0c8',
    skin: 'loaf',
    outline: 0,
  },
];

const roast: Part[] = [
  {
    // biome-ignore format: a profile
    shape: lathe(at(-0.38, -0.12, 0), at(0.24, 0.12, 0), [[0, 0], [0.08, 0.16], [0.3, 0.26], [0.55, 0.24], [0.85, 0.11], [1, 0.06]]),
    colour: ripening(['#7c3018', '#b85824', '#e8984c']),
    skin: 'roast',
    finish: 'gloss',
  },
  {
    shape: merge(
      tube(at(0.2, 0.1, 0), at(0.44, 0.2, 0), 6, 0.045),
      ball(at(0.44, 0.26, 0), 0.07, 6),
      ball(at(0.49, 0.16, 0), 0.07, 6),
    ),
    colour: '#fff6e0',
    skin: 'roast',
  },
];

// biome-ignore format: a profile
const dish = turned([[0, 0.42], [0.08, 0.4], [0.12, 0.2], [0.26, 0.16], [0.38, 0.52], [0.42, 0.52], [0.36, 0]], 10);

export default {
  ...floatingVariants(['apples', 'loaf', 'roast'], HEIGHT_METRES, 70),
  parts: [stone(dish, 0.45), metal(hoop(0.4, 0.55, 0.025, 10)), ...apples, ...loaf, ...roast],
  detailTriangles: [],
} satisfies Recipe;
