import { around, BASE, inlay, lozenge, merge, metal, place, type Recipe, rune } from './index.ts';

/** A ring of five runes, set flush in a floor. */
export function discOf(radius: number): Recipe {
  const ring = (inner: number, outer: number) => inlay(0.04, radius * inner, radius * outer, 30);
  const ray = place(lozenge([0, 0, 0], radius * 0.1, radius * 0.22), {
    turn: [90, 0, 0],
    at: [0, 0.02, radius * 0.48],
  });
  return {
    bones: [BASE],
    parts: [{ ...metal(ring(0.92, 1)), outline: 0 }, rune(merge(ring(0.8, 0.86), ring(0.1, 0.18), around(5, ray)))],
    detailTriangles: [],
  };
}
