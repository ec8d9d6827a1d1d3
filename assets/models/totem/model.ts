import {
  around,
  BASE,
  ball,
  bone,
  box,
  hoop,
  keyed,
  looped,
  lozenge,
  merge,
  metal,
  once,
  overshoot,
  type Pose,
  place,
  type Recipe,
  rune,
  stone,
  turned,
  wave,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const pillar = turned([[-0.3, 0.62], [0.14, 0.6], [0.2, 0.48], [0.3, 0.42], [0.95, 0.33], [1.05, 0.46], [1.18, 0.46], [1.18, 0]], 4);
const petal = place(box([0, 0.2, 0], [0.09, 0.22, 0.04], 0.03), { turn: [24, 0, 0], at: [0, 1.14, 0.26] });

function float(pose: Pose, risen: number, phase: number): void {
  pose.move('heart', [0, risen * 0.32 + 0.04 * wave(phase), 0]).scale('heart', 1 + risen * 0.2);
}

export default {
  bones: [BASE, bone('heart', 'base', [0, 1.5, 0], [0, 1.8, 0])],
  parts: [
    stone(place(pillar, { turn: [0, 45, 0] }), 1.2),
    metal(merge(around(4, petal, 45), place(hoop(0.32, 0.46, 0.04, 4), { turn: [0, 45, 0] }))),
    rune(around(4, lozenge([0, 0.66, 0.27], 0.12, 0.24))),
    rune(ball([0, 1.52, 0], 0.23, 10), 'heart', 0.8),
  ],
  clips: {
    idle: looped(4, (pose, phase) => float(pose, 0, phase)),
    open: once(0.6, (pose, phase) =>
      float(
        pose,
        keyed(phase, [
          [0, 0],
          [1, 1, overshoot],
        ]),
        0,
      ),
    ),
    opened: looped(2.5, (pose, phase) => float(pose, 1, phase)),
  },
  detailTriangles: [130],
} satisfies Recipe;
