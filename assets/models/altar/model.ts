import {
  around,
  BASE,
  hoop,
  inlay,
  loft,
  lozenge,
  merge,
  metal,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const steps = turned([[-0.3, 2.3], [0.08, 2.26], [0.1, 1.6], [0.2, 1.56], [0.22, 0]], 15);
// biome-ignore format: a profile
const table = turned([[0.2, 0.85], [0.4, 0.78], [0.5, 0.5], [0.95, 0.45], [1.1, 0.85], [1.25, 0.9], [1.25, 0]], 10);
// biome-ignore format: a path
const horn = loft([[0, 1.15, 0.7], [0, 1.45, 1.05], [0, 1.9, 1.08], [0, 2.25, 0.85]], {
  radius: (v) => 0.11 * (1 - v * v),
  sides: 4,
  segments: 5,
  up: [1, 0, 0],
});

export default {
  bones: [BASE],
  parts: [
    stone(merge(steps, table), 0.9),
    metal(merge(around(5, horn, 36), hoop(1.2, 0.94, 0.05, 10), inlay(0.11, 1.95, 2.1, 15))),
    rune(merge(around(5, lozenge([0, 0.72, 0.47], 0.1, 0.2)), inlay(1.26, 0.4, 0.55, 10), inlay(0.23, 1.15, 1.27, 15))),
  ],
  detailTriangles: [260],
} satisfies Recipe;
