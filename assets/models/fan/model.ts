import {
  around,
  BASE,
  ball,
  bone,
  hoop,
  inlay,
  leaf,
  looped,
  metal,
  place,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const well = turned([[-0.4, 1.62], [0.24, 1.56], [0.32, 1.46], [0.32, 1.24], [0.06, 1.2]], 12);
const blade = place(leaf(1.15, 0.27, 0), { turn: [0, 0, 22], at: [0, 0.22, 0] });

export default {
  bones: [BASE, bone('wheel', 'base', [0, 0, 0], [0, 0.3, 0])],
  parts: [
    stone(well, 0.5),
    { shape: inlay(0.08, 0, 1.22, 12), colour: '#1c3444', skin: 'base', outline: 0 },
    metal(around(6, blade), '#48c8a8', 'wheel'),
    metal(hoop(0.14, 1.6, 0.04, 12)),
    rune(inlay(0.33, 1.3, 1.41, 12)),
    rune(ball([0, 0.24, 0], [0.24, 0.14, 0.24], 8), 'wheel', 0.6),
  ],
  clips: { opened: looped(0.6, (pose, phase) => pose.turn('wheel', [0, phase * 360, 0])) },
  detailTriangles: [140],
} satisfies Recipe;
