import { crystal } from '../kit/minerals.ts';
import {
  around,
  BASE,
  bone,
  COPPER,
  hoop,
  looped,
  lozenge,
  merge,
  metal,
  type Pose,
  type Recipe,
  rune,
  wave,
} from '../prop-kit/index.ts';

function hang(pose: Pose, phase: number, turns: number): void {
  pose.move('body', [0, 0.08 * wave(phase), 0]).turn('body', [0, phase * 120 * turns, 0]);
}

export default {
  bones: [BASE, bone('body', 'base', [0, 1, 0], [0, 2, 0])],
  parts: [
    metal(merge(hoop(1, 0.62, 0.07, 6), around(3, lozenge([0, 1, 0.6], 0.14, 0.6))), COPPER, 'body'),
    { ...rune(crystal([0, 0, 0], [0, 2, 0], 0.36, 0), 'body', 0.8), colour: '#8058c8' },
  ],
  clips: {
    idle: looped(3, (pose, phase) => hang(pose, phase, 1)),
    opened: looped(1, (pose, phase) => hang(pose, phase, 3)),
  },
  detailTriangles: [],
} satisfies Recipe;
