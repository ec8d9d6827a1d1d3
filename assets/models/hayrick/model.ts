import {
  around,
  BASE,
  gradient,
  hoop,
  lathe,
  type Part,
  type Recipe,
  type Shape,
  turned,
  WOOD,
} from '../prop-kit/index.ts';

const STRAW = ['#a9772c', '#dfae48', '#f6dc84'];
const HEIGHT_METRES = 2.5;

function straw(shape: Shape, lift = 0): Part {
  return { shape, skin: 'base', colour: ({ position }) => gradient(STRAW, lift + position.y / HEIGHT_METRES) };
}

/** A pointed lock of thatch that hangs from one ring of the rick to another. */
function lock(fromY: number, fromRadius: number, toY: number, toRadius: number, width: number): Shape {
  // biome-ignore format: a profile
  return lathe([0, fromY, fromRadius], [0, toY, toRadius], [[0, width * 0.5], [0.6, width], [1, 0]], { sides: 4, flatten: 0.4 });
}

export default {
  bones: [BASE],
  parts: [
    // biome-ignore format: a profile
    straw(turned([[-0.4, 1.15], [0.2, 1.3], [0.9, 1.36], [1.5, 1.1], [2.1, 0.55], [2.45, 0]], 12)),
    straw(around(13, lock(1.75, 0.86, 0.8, 1.52, 0.33)), 0.15),
    straw(around(8, lock(2.45, 0.1, 1.5, 1.2, 0.34), 14), 0.2),
    { shape: hoop(0.45, 1.37, 0.04, 12), colour: WOOD, skin: 'base' },
    // biome-ignore format: a profile
    { shape: turned([[2.2, 0.06], [3.05, 0.045], [3.1, 0]], 5), colour: WOOD, skin: 'base' },
  ],
  detailTriangles: [160],
} satisfies Recipe;
