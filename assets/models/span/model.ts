import { crystal } from '../kit/minerals.ts';
import { around, BASE, box, merge, metal, type Recipe, rune, stone } from '../prop-kit/index.ts';

const HALF = { x: 2, z: 5 };
const SLABS = 5;

const middles = Array.from({ length: SLABS }, (_, slab) => ((slab + 0.5) / SLABS - 0.5) * 2 * HALF.z);

export default {
  bones: [BASE],
  parts: [
    stone(merge(...middles.map((z) => box([0, 0, z], [HALF.x, 0.3, HALF.z / SLABS - 0.02], 0.06))), 0.45),
    metal(around(2, box([HALF.x - 0.08, 0.14, 0], [0.12, 0.2, HALF.z]))),
    rune(around(2, box([HALF.x - 0.45, 0.3, 0], [0.06, 0.015, HALF.z - 0.3]))),
    rune(around(2, crystal([0, -0.2, 3], [0, -1.5, 3], 0.4))),
  ],
  detailTriangles: [],
} satisfies Recipe;
