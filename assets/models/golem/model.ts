import { ball, gradient, loft, merge, type Part, SIDES, shapeOnSide } from '../kit/index.ts';
import { golemOf } from './body.ts';

const PALE = ['#7d7a86', '#aaa094', '#d6c7a8'];
const DARK = ['#4b4c62', '#6e6c7c', '#928c8c'];
const MOSS = ['#3f8a48', '#6cb040', '#b4d456'];

/** A sapling and some toadstools took root while it slept. */
function garden(): Part[] {
  const stem = loft(
    [
      [1.7, 4.6, -0.2],
      [1.82, 5, -0.25],
      [1.72, 5.35, -0.2],
    ],
    { radius: (v) => 0.08 - v * 0.04, sides: 5, segments: 4 },
  );
  const crown = merge(
    ball([1.72, 5.45, -0.2], [0.36, 0.24, 0.34], 8),
    ball([2.02, 5.24, -0.3], [0.25, 0.17, 0.24], 7),
    ball([1.5, 5.28, -0.08], [0.22, 0.15, 0.22], 7),
  );
  const toadstools = merge(
    ball([1.55, 4.84, 0.3], [0.17, 0.1, 0.17], 7),
    ball([1.86, 4.8, 0.32], [0.12, 0.08, 0.12], 7),
  );
  return [
    { shape: stem, colour: '#80603f', skin: 'shoulderL' },
    { shape: crown, colour: ({ normal }) => gradient(['#e08a28', '#f8cc48'], 0.5 + normal.y / 2), skin: 'shoulderL' },
    { shape: shapeOnSide(SIDES[1], toadstools), colour: '#e8604a', skin: 'shoulderR', finish: 'gloss', outline: 0.6 },
  ];
}

export default golemOf({ pale: PALE, dark: DARK, moss: MOSS }, garden());
