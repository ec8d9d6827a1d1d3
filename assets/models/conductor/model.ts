import { crystal } from '../kit/minerals.ts';
import {
  around,
  BASE,
  bone,
  COPPER,
  hoop,
  loft,
  looped,
  merge,
  metal,
  type Recipe,
  rune,
  stone,
  turned,
  wave,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const foot = turned([[-1.4, 0.5], [0.2, 0.46], [0.28, 0.34], [0.7, 0.27], [0.78, 0.32], [0.84, 0.1]], 6);
// biome-ignore format: a profile
const rod = turned([[0.8, 0.08], [1.65, 0.06], [1.7, 0]], 6);
// biome-ignore format: a path
const tine = loft([[0, 1.55, 0.04], [0, 1.72, 0.3], [0, 2, 0.34], [0, 2.25, 0.22]], {
  radius: (v) => 0.055 * (1 - v ** 3),
  sides: 4,
  segments: 4,
  up: [1, 0, 0],
});

export default {
  bones: [BASE, bone('gem', 'base', [0, 2, 0], [0, 2.4, 0])],
  parts: [
    stone(foot, 0.8),
    metal(merge(rod, around(3, tine), hoop(1, 0.3), hoop(1.2, 0.25), hoop(1.4, 0.2)), COPPER),
    {
      ...rune(
        turned(
          [
            [0.95, 0.25],
            [1.45, 0.14],
            [1.46, 0],
          ],
          8,
        ),
      ),
      colour: '#4c3878',
    },
    { ...rune(crystal([0, 1.72, 0], [0, 2.45, 0], 0.18, 0), 'gem', 0.8), colour: '#8058c8' },
  ],
  clips: {
    opened: looped(1, (pose, phase) =>
      pose.turn('gem', [0, phase * 360, 0]).move('gem', [0, 0.12 + 0.03 * wave(phase), 0]),
    ),
  },
  detailTriangles: [140],
} satisfies Recipe;
