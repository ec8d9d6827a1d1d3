import {
  around,
  BASE,
  ball,
  hoop,
  lozenge,
  merge,
  metal,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const cistern = turned([[4.6, 0], [4.6, 1.35], [4.9, 1.55], [5.7, 1.25], [6.2, 0.6], [6.3, 0]], 10);

export default {
  bones: [BASE],
  parts: [
    stone(cistern, 6),
    metal(merge(hoop(4.7, 1.5, 0.12, 10), hoop(5.7, 1.3, 0.06, 10))),
    rune(merge(around(5, lozenge([0, 5.25, 1.43], 0.17, 0.3)), ball([0, 6.65, 0], 0.3, 8))),
  ],
  detailTriangles: [160],
} satisfies Recipe;
