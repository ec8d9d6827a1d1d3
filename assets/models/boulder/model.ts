import { cobble } from '../kit/minerals.ts';
import { around, BASE, ball, faceted, gradient, merge, type Point, type Recipe } from '../prop-kit/index.ts';

/** Blocks that barely hold together, with an ember light in the cracks between them. */
const BLOCKS: [centre: Point, radii: Point][] = [
  [
    [-0.72, 0.6, 0.55],
    [0.85, 0.95, 0.85],
  ],
  [
    [0.75, 0.55, 0.6],
    [0.82, 0.9, 0.8],
  ],
  [
    [0.65, 0.65, -0.62],
    [0.88, 0.98, 0.82],
  ],
  [
    [-0.75, 0.55, -0.6],
    [0.8, 0.9, 0.8],
  ],
  [
    [-0.52, 1.85, 0.05],
    [0.78, 0.78, 0.98],
  ],
  [
    [0.6, 1.8, -0.02],
    [0.72, 0.72, 0.95],
  ],
];

export default {
  bones: [BASE],
  parts: [
    {
      shape: faceted(
        merge(
          ...BLOCKS.map(([centre, radii]) => cobble(centre, radii, 6)),
          around(5, cobble([0, 0.05, 1.6], [0.26, 0.2, 0.22], 4)),
        ),
      ),
      colour: ({ position }) => gradient(['#585060', '#8c8084', '#b8a89c'], position.y / 2.6),
      skin: 'base',
      outline: 0.6,
    },
    { shape: ball([0, 1.1, 0], [1.08, 1.12, 1.02], 8), colour: '#e85818', skin: 'base', finish: 'glow', outline: 0 },
  ],
  detailTriangles: [],
} satisfies Recipe;
