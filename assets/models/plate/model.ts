import {
  around,
  BASE,
  bone,
  flatLozenge,
  inlay,
  merge,
  metal,
  once,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const kerb = turned([[-0.4, 1.42], [0.16, 1.36], [0.22, 1.26], [0.22, 1.08], [0, 1.06]], 12);
// biome-ignore format: a profile
const tread = turned([[0, 1.03], [0.25, 1.03], [0.3, 0.96], [0.3, 0]], 12);
const ray = flatLozenge(0.3, 0.52, 0.1, 0.19);

export default {
  bones: [BASE, bone('tread', 'base', [0, 0, 0], [0, 0.3, 0])],
  parts: [
    stone(kerb, 0.5),
    stone(tread, 0.4, 'tread'),
    metal(inlay(0.228, 1.12, 1.22, 12)),
    rune(merge(inlay(0.31, 0.78, 0.88, 12), inlay(0.31, 0, 0.2, 8), around(5, ray)), 'tread'),
  ],
  clips: { open: once(0.15, (pose, phase) => pose.move('tread', [0, -0.19 * phase, 0])) },
  detailTriangles: [130],
} satisfies Recipe;
