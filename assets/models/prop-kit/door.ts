// biome-ignore format: a list of words
import { around, BASE, bone, box, easeInOut, GOLD, gradient, inlay, lozenge, merge, metal, once, place, type Recipe, rune, type Shape, stone, wave } from './index.ts';

const HALF_DEPTH = 0.26;
const SLABS = 3;
const SLATE = ['#4c6490', '#7ca0c4', '#b4d0e0'];

const onBothFaces = (shape: Shape): Shape => around(2, shape);

/** A slab with a five-pointed seal, which sinks into the ground. */
export function doorOf(halfWidth: number, height: number): Recipe {
  const slabs = Array.from({ length: SLABS }, (_, slab) =>
    box(
      [(slab - 1) * ((2 * halfWidth) / SLABS), height / 2 - 0.2, 0],
      [halfWidth / SLABS - 0.01, height / 2 + 0.2, HALF_DEPTH],
      0.05,
    ),
  );
  const sealHeight = height / 2 + 0.1;
  const ring = (inner: number, outer: number): Shape =>
    place(inlay(0, inner, outer, 20), { turn: [90, 0, 0], at: [0, sealHeight, HALF_DEPTH + 0.01] });
  const marks = Array.from({ length: 5 }, (_, mark) =>
    place(lozenge([0, 0.4, 0], 0.13, 0.26), { turn: [0, 0, mark * 72], at: [0, sealHeight, HALF_DEPTH] }),
  );
  const stiles = [-1, 1].map((side) =>
    box([side * (halfWidth - 0.2), height / 2, HALF_DEPTH], [0.2, height / 2 - 0.3, 0.03], 0.02),
  );
  const bands = [0.4, height - 0.25].map((y) => box([0, y, 0], [halfWidth, 0.1, HALF_DEPTH + 0.04], 0.02));
  return {
    bones: [BASE, bone('slab', 'base', [0, 0, 0], [0, height, 0])],
    parts: [
      { shape: merge(...slabs), colour: ({ position }) => gradient(SLATE, position.y / height), skin: 'slab' },
      stone(onBothFaces(merge(...stiles)), height / 2, 'slab'),
      metal(merge(...bands, onBothFaces(ring(0.86, 1))), GOLD, 'slab'),
      rune(onBothFaces(merge(ring(0.74, 0.82), ...marks)), 'slab'),
    ],
    clips: {
      open: once(0.55, (pose, phase) =>
        pose.move('slab', [0.02 * wave(phase, 6), -(height - 0.06) * easeInOut(phase), 0]),
      ),
    },
    detailTriangles: [150],
  };
}
