// biome-ignore format: a list of words
import {
  around, BASE, box, gradient, hoop, inlay, merge, metal, place, type Recipe, rune, type Shape, turned, WOOD,
} from './index.ts';

const PLANK_METRES = 0.66;
const STOREY_METRES = 1.7;
// biome-ignore format: a profile
const drum = turned([[-0.45, 0], [-0.4, 0.42], [-0.1, 0.55], [0.12, 0.42], [0.15, 0]], 8);

function frame(halfWidth: number, halfLength: number, y: number, half: number): Shape {
  return merge(
    around(2, box([halfWidth - half, y, 0], [half, half, halfLength])),
    around(2, box([0, y, halfLength - half], [halfWidth, half, half])),
  );
}

/** A deck of planks on teal drums. One that is over a metre high stands on a braced tower. */
export function floatOf(halfWidth: number, halfLength: number, height: number): Recipe {
  const count = Math.round((2 * halfLength) / PLANK_METRES);
  const planks = Array.from({ length: count }, (_, plank) =>
    box(
      [0, height - 0.08, ((plank + 0.5) / count - 0.5) * 2 * halfLength],
      [halfWidth - 0.05, 0.08, halfLength / count - 0.02],
    ),
  );
  const atCorners = (shape: Shape, inset: number): Shape =>
    around(
      2,
      merge(...[-1, 1].map((side) => place(shape, { at: [side * (halfWidth - inset), 0, halfLength - inset] }))),
    );
  const storeys = Math.round(height / STOREY_METRES);
  const rise = height / Math.max(storeys, 1);
  const braces = Array.from({ length: storeys }, (_, storey) => {
    const lean = (Math.atan2(rise, 2 * halfWidth) * 180) / Math.PI;
    const brace = box([0, 0, 0], [Math.hypot(halfWidth, rise / 2) - 0.2, 0.08, 0.06]);
    const placed = place(brace, {
      turn: [0, 0, storey % 2 ? lean : -lean],
      at: [0, (storey + 0.5) * rise, halfLength - 0.2],
    });
    return merge(around(4, placed), frame(halfWidth, halfLength, storey * rise + 0.15, 0.1));
  });
  const posts = atCorners(box([0, height / 2 - 0.12, 0], [0.17, height / 2 - 0.05, 0.17]), 0.2);
  return {
    bones: [BASE],
    parts: [
      {
        shape: merge(...planks),
        colour: ({ position }) => gradient(['#d8a868', '#ecc88c'], 0.5 + 0.5 * Math.sin(position.z * 5)),
        skin: 'base',
      },
      { shape: merge(posts, ...braces), colour: WOOD, skin: 'base' },
      { shape: atCorners(drum, 0.2), colour: '#1c9cb4', skin: 'base' },
      metal(merge(frame(halfWidth, halfLength, height - 0.08, 0.1), atCorners(hoop(-0.1, 0.57), 0.2))),
      { ...rune(inlay(height + 0.015, 0.7, 0.85)), colour: '#38b8e0' },
    ],
    detailTriangles: [],
  };
}
