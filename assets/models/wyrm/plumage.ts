import type { Color, Vector3 } from 'three';
import { gradient, loft, type Part, type Point, type Shape, type Vertex, vector } from '../kit/index.ts';

export const SCALES = ['#f4f0e4', '#bcd4f0', '#4a6cc0', '#2c3a84'];
export const GOLD = '#eab850';
export const IVORY = '#f8f4ea';
/** What its lights show until it takes an element. */
const STORM_LIGHT = '#58e0d0';

/** A pointed blade from a root to a tip, which bows by `bow` halfway. Its v runs to the tip. */
export function feather(
  root: Point | Vector3,
  tip: Point | Vector3,
  halfWidth: number,
  up: Point,
  bow: Point = [0, 0, 0],
): Shape {
  const middle = vector(root).lerp(vector(tip), 0.5).add(vector(bow));
  const radius = (v: number): number =>
    halfWidth * Math.sin(Math.PI * v ** 1.25) ** 0.6 + (v === 0 ? halfWidth * 0.3 : 0);
  return loft([root, middle, tip], { radius, sides: 4, segments: 6, flatten: 0.14, up });
}

/** A curved spike. */
export function horn(path: readonly Point[], radius: number): Shape {
  return loft(path, { radius: (v) => radius * (1 - v ** 1.6), sides: 6, segments: path.length * 2, up: [1, 0.01, 0] });
}

export function rootToTip(...colours: string[]): (vertex: Vertex) => Color {
  return ({ v }) => gradient(colours, v);
}

/** A part that glows in the wyrm's element. */
export function lit(shape: Shape, skin: Part['skin'], outline = 0.5): Part {
  return { shape, colour: STORM_LIGHT, skin, finish: 'glow', outline, tinted: true };
}
