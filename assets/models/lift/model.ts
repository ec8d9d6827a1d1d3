import { crystal } from '../kit/minerals.ts';
import {
  around,
  BASE,
  box,
  flatLozenge,
  inlay,
  merge,
  metal,
  place,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

const HALF = 1.4;
// biome-ignore format: a profile
const keel = place(turned([[-0.75, 0.3], [-0.3, 1.3], [-0.1, 1.6]], 4), { turn: [0, 45, 0] });
const ray = flatLozenge(0.3, 0.45, 0.16, 0.3);

export default {
  bones: [BASE],
  parts: [
    stone(merge(box([0, 0.08, 0], [HALF, 0.22, HALF], 0.06), keel), 0.4),
    metal(around(4, box([HALF - 0.16, 0.1, HALF - 0.16], [0.2, 0.23, 0.2], 0.04))),
    rune(merge(inlay(0.31, 0.9, 1.02), around(4, ray), around(4, box([0, 0.1, HALF], [0.8, 0.04, 0.015])))),
    rune(crystal([0, -0.6, 0], [0, -1.35, 0], 0.26)),
  ],
  detailTriangles: [150],
} satisfies Recipe;
