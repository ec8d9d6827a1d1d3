import { around, BASE, gradient, leaf, merge, place, type Recipe, turned } from '../prop-kit/index.ts';

// biome-ignore format: a profile
const heap = turned([[-0.05, 1.05], [0.16, 0.85], [0.34, 0.45], [0.4, 0]], 9);
const tuft = (count: number, pitch: number, out: number, y: number) =>
  around(count, place(leaf(0.8, 0.09, 0.15), { turn: [pitch, 0, 0], at: [0, y, out] }), pitch);

export default {
  bones: [BASE],
  parts: [
    {
      shape: merge(heap, tuft(7, -22, 0.55, 0.1), tuft(4, -52, 0.15, 0.25)),
      colour: ({ position }) => gradient(['#b8802c', '#ecc050', '#fff0a0'], position.y * 1.7),
      skin: 'base',
      outline: 0.5,
      tinted: true,
    },
  ],
  detailTriangles: [60],
} satisfies Recipe;
