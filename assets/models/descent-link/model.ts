import { BASE, bothSides, box, place, type Recipe, rune } from '../prop-kit/index.ts';

const barb = place(box([0, 0, 0], [0.06, 0.02, 0.2], 0.015), { turn: [0, -48, 0], at: [0.12, 0.06, 0] });

/** A piece of paving from one tile to the next, with an arrow along +z. */
export default {
  bones: [BASE],
  parts: [
    { shape: box([0, 0, 0], [0.34, 0.04, 0.8], 0.02), colour: '#e4d4b0', skin: 'base', outline: 0.6 },
    { ...rune(bothSides(barb)), colour: '#7c5438' },
  ],
  detailTriangles: [],
} satisfies Recipe;
