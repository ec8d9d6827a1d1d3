import { GOLDEN_ANGLE, radians, TAU } from '../../../src/core/maths.ts';
import { cobble } from '../kit/minerals.ts';
import {
  around,
  BASE,
  bone,
  easeOut,
  gradient,
  HIDDEN,
  leaf,
  loft,
  looped,
  merge,
  once,
  overshoot,
  type Part,
  type Point,
  type Pose,
  place,
  pulse,
  type Recipe,
  type Shape,
  turned,
  wave,
} from '../prop-kit/index.ts';

const HEIGHT_METRES = 9;
const GREENS = ['#1f7038', '#48a83c', '#a0dc48'];

const strand = loft(
  Array.from({ length: 13 }, (_, point): Point => {
    const out = point === 0 ? 0.6 : 0.33;
    return [Math.sin((point / 5) * TAU) * out, (point / 12) * HEIGHT_METRES - 0.2, Math.cos((point / 5) * TAU) * out];
  }),
  { radius: (v) => 0.36 - 0.08 * v, sides: 5, segments: 22, up: (at) => at.setY(0) },
);
const leaves = Array.from({ length: 11 }, (_, each) =>
  place(leaf(1.5, 0.42, 0.35), { turn: [-25, (each * GOLDEN_ANGLE) / radians(1), 0], at: [0, 1.6 + each * 0.64, 0] }),
);
const crown = around(6, place(leaf(1.6, 0.6, 0.22), { turn: [-10, 0, 0], at: [0, HEIGHT_METRES - 0.12, 0] }));
const sprout = merge(
  turned(
    [
      [0.1, 0.2],
      [0.35, 0.36],
      [0.65, 0.24],
      [1, 0],
    ],
    7,
  ),
  around(3, place(leaf(0.95, 0.3, 0.45), { turn: [-42, 0, 0], at: [0, 0.2, 0.1] })),
);

const plant = (shape: Shape, skin: string, colour: Part['colour']): Part => ({
  shape,
  skin,
  colour,
  finish: 'plant',
  tinted: true,
});

/** It screws itself up out of the ground, and its crown opens last. */
function grow(pose: Pose, phase: number): void {
  const risen = Math.max(easeOut(phase), HIDDEN);
  const girth = Math.min(risen * 3, 1);
  pose.scale('stalk', [girth, risen, girth]).turn('stalk', [0, (risen - 1) * 170, 0]);
  pose.scale('crown', Math.max(overshoot(Math.max(phase * 2 - 1, 0)), HIDDEN));
  pose.scale('sprout', 1 + 0.5 * pulse(phase, 0, 0.1, 0.4));
}

export default {
  bones: [
    BASE,
    bone('sprout', 'base', [0, 0, 0], [0, 1, 0]),
    bone('stalk', 'base', [0, 0, 0], [0, HEIGHT_METRES, 0]),
    bone('crown', 'stalk', [0, HEIGHT_METRES, 0], [0, HEIGHT_METRES + 1, 0]),
  ],
  parts: [
    { shape: cobble([0, 0, 0], [1, 0.26, 1], 8), colour: '#70482c', skin: 'base' },
    plant(place(sprout, { scale: 1.35 }), 'sprout', ({ position }) =>
      gradient(['#48a83c', '#c8f050', '#ff88b0'], position.y),
    ),
    plant(around(3, strand), 'stalk', ({ position }) => gradient(GREENS, 0.15 + position.y / 14)),
    plant(merge(...leaves), 'stalk', ({ v }) => gradient(GREENS, 0.3 + v * 0.7)),
    plant(crown, 'crown', ({ v }) => gradient(['#ffe070', '#ff88b0', '#fff0f4'], v)),
  ],
  clips: {
    idle: looped(2, (pose, phase) => {
      grow(pose, 0);
      pose.stretch('sprout', 1 + 0.07 * wave(phase));
    }),
    open: once(1.1, grow),
  },
  detailTriangles: [420],
} satisfies Recipe;
