import { cobble } from '../kit/minerals.ts';
import { around, BASE, ball, gradient, lathe, type Recipe, rune, stone } from '../prop-kit/index.ts';

// biome-ignore format: a profile
const log = lathe([0.1, 0.02, 0.52], [-0.04, 0.55, -0.03], [[0, 0], [0, 0.09], [1, 0.06], [1, 0]], { sides: 5 });

export default {
  bones: [BASE],
  parts: [
    stone(around(9, cobble([0, 0.08, 0.68], [0.22, 0.19, 0.17], 5)), 0.7),
    {
      shape: around(5, log),
      colour: ({ position }) => gradient(['#a06434', '#2c2024'], position.y * 2.2),
      skin: 'base',
    },
    { ...rune(ball([0, 0.04, 0], [0.5, 0.14, 0.5], 7)), colour: '#383038' },
  ],
  detailTriangles: [140],
} satisfies Recipe;
