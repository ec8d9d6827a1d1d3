import { TAU } from '../../../src/core/maths.ts';
// biome-ignore format: a list of words
import {
  bone, type Clip, gradient, grid, lathe, merge, type Part, type Point, type Pose, type Profile, place, type Shape,
} from '../kit/index.ts';

export * from '../kit/index.ts';

// What the props' models share: the pale stone and gold of the island's ruins, and runes that light up.

const STONE = ['#8f9688', '#d4cbb2', '#f4ecd6'];
/** The finer stone of gates and waystones. */
export const DRESSED_STONE = ['#a9ab98', '#e2d8be', '#f6eed8'];
export const GOLD = '#eab850';
export const IRON = '#4c5068';
export const COPPER = '#d88048';
export const WOOD = '#b0703a';
const DORMANT = '#54688c';

export const BASE = bone('base', null, [0, 0, 0], [0, 1, 0]);

/** A form turned about the upright axis, from rings given as [height, radius]. */
export function turned(profile: Profile, sides = 8): Shape {
  return lathe([0, 0, 0], [0, 1, 0], profile, { sides });
}

/** Copies of a shape, evenly round the upright axis. */
export function around(count: number, shape: Shape, fromDegrees = 0): Shape {
  return merge(
    ...Array.from({ length: count }, (_, copy) => place(shape, { turn: [0, fromDegrees + (copy * 360) / count, 0] })),
  );
}

/** A band that stands proud of a round body, at a height. */
export function hoop(y: number, radius: number, halfHeight = 0.04, sides = 8): Shape {
  // biome-ignore format: a profile
  return turned([[y - halfHeight, radius - 0.05], [y - halfHeight, radius], [y + halfHeight, radius], [y + halfHeight, radius - 0.05]], sides);
}

/** A flat ring that faces up. */
export function inlay(y: number, inner: number, outer: number, sides = 16): Shape {
  // biome-ignore format: a profile
  return turned([[y, outer], [y, inner]], sides);
}

/** A diamond that faces +z. */
export function lozenge([x, y, z]: Point, halfWidth: number, halfHeight: number): Shape {
  // biome-ignore format: a profile
  return lathe([x, y - halfHeight, z], [x, y + halfHeight, z], [[0, 0], [0.5, halfWidth], [1, 0]], { sides: 4, flatten: 0.03 / halfWidth });
}

/** A diamond that lies flat at a height, some metres out along +z. */
export function flatLozenge(y: number, outMetres: number, halfWidth: number, halfLength: number): Shape {
  return place(lozenge([0, 0, 0], halfWidth, halfLength), { turn: [90, 0, 0], at: [0, y, outMetres] });
}

/** A leaf that lies along +z from the origin, with a crease, and two faces. */
export function leaf(length: number, width: number, droop = 0.2): Shape {
  return grid(4, 3, (u, v): Point => {
    const spread = Math.sin(v ** 0.75 * Math.PI) * width;
    const across = Math.cos(u * TAU);
    const rise = Math.abs(across) * 0.25 + Math.sin(u * TAU) * 0.06;
    return [across * spread, rise * spread - droop * length * v * v, v * length];
  });
}

/** Mossy at the foot and pale at `heightMetres`. */
export function stone(shape: Shape, heightMetres: number, skin = 'base'): Part {
  return { shape, skin, colour: ({ position }) => gradient(STONE, 0.15 + position.y / heightMetres) };
}

export function metal(shape: Shape, colour = GOLD, skin = 'base'): Part {
  return { shape, colour, skin, finish: 'metal', outline: 0.7 };
}

/** Dull until the game tints it, and then it glows. */
export function rune(shape: Shape, skin = 'base', outline = 0): Part {
  return { shape, colour: DORMANT, skin, finish: 'blade', outline, tinted: true };
}

export function once(seconds: number, pose: (pose: Pose, phase: number) => void): Clip {
  return { seconds, pose };
}

export function looped(seconds: number, pose: (pose: Pose, phase: number) => void): Clip {
  return { seconds, loop: true, frames: 16, pose };
}
