import { BASE, box, lozenge, merge, metal, place, type Recipe, rune, type Shape, stone } from '../prop-kit/index.ts';

/** Each line of script is a row of strokes with these half widths. */
const SCRIPT = [
  [0.1, 0.05, 0.13],
  [0.06, 0.15, 0.07],
  [0.14, 0.08],
];
const GAP = 0.05;

const leaning = (shape: Shape): Shape => place(shape, { turn: [-12, 0, 0] });
/** Five petals on its back, so that it is known from behind. */
const device = Array.from({ length: 5 }, (_, petal) =>
  place(lozenge([0, 0.2, 0], 0.07, 0.15), { turn: [0, 0, petal * 72], at: [0, 0.92, -0.13] }),
);
const strokes = SCRIPT.flatMap((halves, line) => {
  const width = halves.reduce((sum, half) => sum + 2 * half + GAP, -GAP);
  let x = -width / 2;
  return halves.map((half) => {
    x += 2 * half + GAP;
    return box([x - half - GAP, 1 - line * 0.18, 0.13], [half, 0.028, 0.012]);
  });
});

export default {
  bones: [BASE],
  parts: [
    stone(merge(box([0, 0, 0], [0.66, 0.2, 0.4], 0.05), leaning(box([0, 0.8, 0], [0.52, 0.72, 0.13], 0.06))), 1.2),
    metal(leaning(merge(box([0, 1.5, 0], [0.56, 0.05, 0.16], 0.02), box([0, 0.36, 0], [0.55, 0.04, 0.15], 0.02)))),
    rune(leaning(merge(...strokes, lozenge([0, 1.26, 0.13], 0.09, 0.13), ...device))),
  ],
  detailTriangles: [],
} satisfies Recipe;
