import {
  around,
  BASE,
  bone,
  box,
  easeInOut,
  inlay,
  lozenge,
  merge,
  metal,
  once,
  place,
  type Recipe,
  rune,
  type Shape,
  stone,
  wave,
} from '../prop-kit/index.ts';

const SIZE = { x: 1.8, y: 3.2, z: 0.26 };
const SLABS = 3;

const slabs = Array.from({ length: SLABS }, (_, slab) =>
  box(
    [(slab - 1) * ((2 * SIZE.x) / SLABS), SIZE.y / 2 - 0.2, 0],
    [SIZE.x / SLABS - 0.01, SIZE.y / 2 + 0.2, SIZE.z],
    0.05,
  ),
);
const onBothFaces = (shape: Shape): Shape => around(2, shape);
const ring = (inner: number, outer: number, proud: number): Shape =>
  place(inlay(0, inner, outer, 20), { turn: [90, 0, 0], at: [0, 1.7, SIZE.z + proud] });
const marks = Array.from({ length: 5 }, (_, mark) =>
  place(lozenge([0, 0.4, 0], 0.13, 0.26), { turn: [0, 0, mark * 72], at: [0, 1.7, SIZE.z] }),
);

export default {
  bones: [BASE, bone('slab', 'base', [0, 0, 0], [0, SIZE.y, 0])],
  parts: [
    { ...stone(merge(...slabs), 1, 'slab'), colour: '#8ca0b4' },
    metal(
      merge(
        ...[0.4, 2.95].map((y) => box([0, y, 0], [SIZE.x, 0.1, SIZE.z + 0.04], 0.02)),
        onBothFaces(ring(0.86, 1, 0.01)),
      ),
      undefined,
      'slab',
    ),
    rune(onBothFaces(merge(ring(0.74, 0.82, 0.01), ...marks)), 'slab'),
  ],
  clips: {
    open: once(0.55, (pose, phase) =>
      pose.move('slab', [0.02 * wave(phase, 6), -(SIZE.y - 0.06) * easeInOut(phase), 0]),
    ),
  },
  detailTriangles: [150],
} satisfies Recipe;
