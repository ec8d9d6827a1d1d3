import { around, BASE, flatLozenge, inlay, merge, metal, type Recipe, rune } from './index.ts';

/** A ring of five runes, set flush in a floor. */
export function discOf(radius: number): Recipe {
  const ring = (inner: number, outer: number) => inlay(0.04, radius * inner, radius * outer, 30);
  const ray = flatLozenge(0.02, radius * 0.48, radius * 0.1, radius * 0.22);
  return {
    bones: [BASE],
    parts: [{ ...metal(ring(0.92, 1)), outline: 0 }, rune(merge(ring(0.8, 0.86), ring(0.1, 0.18), around(5, ray)))],
    detailTriangles: [],
  };
}
