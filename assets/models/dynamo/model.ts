import {
  around,
  BASE,
  ball,
  bone,
  COPPER,
  GOLD,
  hoop,
  looped,
  lozenge,
  merge,
  metal,
  place,
  type Recipe,
  rune,
  stone,
  turned,
} from '../prop-kit/index.ts';

const HEART = 2.1;
// biome-ignore format: a profile
const foot = turned([[-0.6, 0.95], [0.25, 0.9], [0.35, 0.7], [0.9, 0.5], [1.05, 0.7], [1.1, 0]], 8);
const ring = (radius: number, tilt: number) =>
  place(hoop(0, radius, 0.07, 14), { turn: [tilt, 0, 0], at: [0, HEART, 0] });

export default {
  bones: [BASE, bone('rings', 'base', [0, HEART, 0], [0, 3, 0])],
  parts: [
    stone(foot, 1.1),
    metal(merge(hoop(0.45, 0.72), around(4, lozenge([0, 1.25, 0.6], 0.14, 0.4))), COPPER),
    metal(merge(ring(0.95, 55), ring(0.78, -55)), GOLD, 'rings'),
    { ...rune(ball([0, HEART, 0], 0.5, 10), 'rings', 0.8), colour: '#8058c8' },
  ],
  clips: { opened: looped(1.5, (pose, phase) => pose.turn('rings', [0, phase * 360, 0])) },
  detailTriangles: [220],
} satisfies Recipe;
