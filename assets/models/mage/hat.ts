import { smoothstep, TAU } from '../../../src/core/maths.ts';
import { ball, flip, gradient, grid, keyed, lathe, loft, type Part, place, type Shape } from '../kit/index.ts';
import { foliage, leaf, rose } from './flora.ts';
import { CREAM, LEAF, MOSS, MOSS_DARK, PETAL, PLUM, SAP } from './palette.ts';
import { HAT_CROWN } from './skeleton.ts';

/** Pushed back, so that it shows her face. */
const worn = (shape: Shape): Shape => place(shape, { at: [0, 1.6, -0.018], turn: [-17, 0, -4] });
const BRIM = { inner: 0.12, outer: 0.335, lobes: 7, rings: [1, 0.88, 0.86, 0.5, 0] };

/** A lily pad's wavy edge. */
function brim(dropMetres: number): Shape {
  return grid(BRIM.lobes * 4, 4, (u, v, row) => {
    const out = BRIM.rings[row];
    const ripple = Math.cos(u * TAU * BRIM.lobes) * out * out;
    const radius = BRIM.inner + (BRIM.outer - BRIM.inner) * out + ripple * 0.012;
    const droop = out * out * (0.022 + 0.03 * Math.sin(u * TAU) ** 2);
    return [
      -Math.sin(u * TAU) * radius,
      0.012 * v - droop - ripple * 0.012 - dropMetres * v,
      -Math.cos(u * TAU) * radius,
    ];
  });
}

const crown = loft(HAT_CROWN, {
  radius: (v) =>
    keyed(v, [
      [0, 0.15],
      [0.16, 0.128],
      [0.42, 0.074],
      [0.72, 0.04],
      [1, 0.005],
    ]),
  sides: 12,
  segments: 12,
  up: [1, 0, 0],
});
const hatBand = lathe(
  [0, 0, 0],
  [0, 1, 0],
  [
    [0.005, 0.16],
    [0.06, 0.15],
    [0.066, 0.125],
  ],
  { sides: 12 },
);
const [tipX, tipY, tipZ] = HAT_CROWN[HAT_CROWN.length - 1];

const POSY = [
  ...rose([0.13, 0.07, 0.105], [0.6, 0.35, 0.75], 0.078),
  ...rose([0.03, 0.05, 0.165], [0.1, 0.4, 1], 0.044),
  foliage(
    leaf([0.14, 0.06, 0.07], [0.26, 0.2, -0.03], [1, 0, 0.8]),
    leaf([0.14, 0.05, 0.06], [0.29, 0.08, 0.0], [0.2, 1, 0.6]),
  ),
];

export const HAT: Part[] = [
  { shape: worn(brim(0)), colour: ({ v }) => (v < 0.3 ? CREAM : MOSS), skin: 'head' },
  { shape: worn(flip(brim(0.014))), colour: ({ v }) => gradient([CREAM, PETAL, PLUM], v), skin: 'head' },
  {
    shape: crown,
    colour: ({ v }) => gradient([MOSS_DARK, MOSS, MOSS, LEAF], v),
    skin: ({ v }) => ({
      head: smoothstep(0.45, 0.25, v),
      hat0: 1 - Math.min(Math.abs(v - 0.48) * 4, 1),
      hat1: 1 - Math.min(Math.abs(v - 0.7) * 4.5, 1),
      hat2: smoothstep(0.72, 0.9, v),
    }),
  },
  { shape: worn(hatBand), colour: CREAM, skin: 'head', outline: 0.6 },
  { shape: ball([tipX, tipY - 0.02, tipZ], 0.028, 6), colour: SAP, skin: 'hat2', finish: 'glow', outline: 0.5 },
  ...POSY.map((part) => ({ ...part, shape: worn(part.shape), skin: 'head' })),
];
