import { BASE, ball, hoop, lozenge, merge, metal, type Recipe, rune, stone, turned } from '../prop-kit/index.ts';

// biome-ignore format: a profile
const plinth = turned([[-0.3, 0.75], [0.2, 0.72], [0.26, 0]], 8);
// biome-ignore format: a profile
const body = turned([[0.25, 0.4], [0.6, 0.6], [1, 0.56], [1.35, 0.3], [1.45, 0]], 10);
const sides = [-1, 1];

export default {
  bones: [BASE],
  parts: [
    stone(plinth, 0.4),
    {
      shape: merge(
        body,
        ball([0, 1.65, 0], [0.42, 0.36, 0.38], 10),
        ...sides.map((side) => ball([side * 0.62, 1.3, 0], [0.14, 0.38, 0.14], 6)),
      ),
      colour: '#c8784c',
      skin: 'base',
      tinted: true,
    },
    metal(merge(hoop(1.36, 0.34), lozenge([0, 2.2, 0], 0.14, 0.26))),
    {
      ...rune(merge(...sides.map((side) => ball([side * 0.16, 1.7, 0.33], 0.07, 5)))),
      colour: '#30262c',
      tinted: false,
    },
  ],
  detailTriangles: [180],
} satisfies Recipe;
