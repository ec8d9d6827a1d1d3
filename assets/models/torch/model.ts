import {
  around,
  BASE,
  ball,
  hoop,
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
const pedestal = turned([[-0.3, 0.48], [0.12, 0.46], [0.18, 0.36], [0.3, 0.33], [0.36, 0.22], [0.95, 0.17], [1.05, 0.26], [1.1, 0.2]]);
// biome-ignore format: a profile
const bowl = turned([[1.08, 0.14], [1.18, 0.34], [1.38, 0.45], [1.44, 0.47], [1.44, 0.38], [1.34, 0.3]], 10);
// biome-ignore format: a path
const prong = loft([[0, 1.15, 0.3], [0, 1.4, 0.5], [0, 1.62, 0.47], [0, 1.78, 0.36]], {
  radius: (v) => 0.065 * (1 - v * v),
  sides: 4,
  segments: 4,
  up: [1, 0, 0],
});

export default {
  bones: [BASE],
  parts: [
    stone(pedestal, 1.1),
    metal(bowl, '#a8442c'),
    metal(merge(around(4, prong, 45), hoop(0.38, 0.25))),
    { ...rune(ball([0, 1.38, 0], [0.36, 0.12, 0.36], 6)), colour: '#30262c' },
    { ...rune(around(4, lozenge([0, 0.68, 0.195], 0.07, 0.17))), colour: '#b84828' },
  ],
  detailTriangles: [140],
} satisfies Recipe;
