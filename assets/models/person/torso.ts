import { Vector3 } from 'three';
import { TAU } from '../../../src/core/maths.ts';
import { grid, keyed, loft, type Part, type Point, ring, type Shape } from '../kit/index.ts';

const SPAN = { bottom: 0.93, top: 1.35 };

/** By height: half the width, and the depth in front and behind. */
export type Build = readonly (readonly [y: number, section: readonly [width: number, front: number, back: number]])[];

export const SLENDER: Build = [
  [0.93, [0.112, 0.08, 0.082]],
  [1.04, [0.09, 0.069, 0.064]],
  [1.13, [0.104, 0.082, 0.072]],
  [1.2, [0.118, 0.108, 0.08]],
  [1.27, [0.13, 0.083, 0.078]],
  [1.315, [0.122, 0.058, 0.062]],
  [1.35, [0.03, 0.03, 0.035]],
];

export const BROAD: Build = [
  [0.93, [0.11, 0.08, 0.082]],
  [1.04, [0.098, 0.074, 0.068]],
  [1.13, [0.113, 0.084, 0.076]],
  [1.2, [0.13, 0.093, 0.084]],
  [1.27, [0.142, 0.085, 0.082]],
  [1.315, [0.13, 0.06, 0.064]],
  [1.35, [0.034, 0.034, 0.038]],
];

/** A point on the torso or a little outside it, at a share of the way round from the back. */
export function onTorso(build: Build, round: number, y: number, outMetres = 0): Point {
  const [width, front, back] = keyed<readonly number[]>(y, build);
  const [across, ahead] = [-Math.sin(round * TAU), -Math.cos(round * TAU)];
  const squareness = 1 + 0.09 * Math.sin(round * TAU * 2) ** 2;
  return [across * (width + outMetres) * squareness, y, ahead * ((ahead > 0 ? front : back) + outMetres) * squareness];
}

/** One surface, with its garments painted on: the picture runs from the middle of the chest to the middle of the back. */
export function torso(build: Build, colour: string, picture: string): Part {
  return {
    shape: grid(20, 12, (u, v) =>
      onTorso(
        build,
        u,
        SPAN.bottom + ((SPAN.top - SPAN.bottom) * Math.sin((v * Math.PI) / 2.6)) / Math.sin(Math.PI / 2.6),
      ),
    ),
    colour,
    skin: ['hips', 'spine', 'chest'],
    falloff: 4,
    paint: {
      picture,
      projection: ({ u, position }) => ({
        u: Math.abs(u - 0.5) * 2,
        v: (position.y - SPAN.bottom) / (SPAN.top - SPAN.bottom),
        shown: 1,
      }),
    },
  };
}

/** A cloth wound round the waist. */
export function sash(build: Build): Shape {
  return grid(16, 4, (u, _v, row) => {
    const [y, out] = [
      [0.965, 0.012],
      [0.985, 0.022],
      [1.012, 0.015],
      [1.04, 0.019],
      [1.055, 0],
    ][row];
    return onTorso(build, u, y + 0.005 * Math.sin(u * TAU + row), out);
  });
}

/** Slung a little lower on the left hip. */
export const BELT: Shape = loft(
  ring(10, (round) => [
    Math.sin(round * TAU) * 0.138,
    0.958 - Math.sin(round * TAU) * 0.018,
    Math.cos(round * TAU) * 0.113,
  ]),
  {
    radius: 0.019,
    sides: 4,
    segments: 16,
    flatten: 0.45,
    up: ({ x, z }) => new Vector3(x, 0, z),
    closed: true,
  },
);

/** A strap over the right shoulder. */
export function baldric(build: Build): Shape {
  return loft(
    [
      [0.625, 1.3],
      [0.54, 1.215],
      [0.44, 1.12],
      [0.3, 1.06],
      [0.12, 1.09],
      [0.97, 1.19],
      [0.86, 1.3],
      [0.75, 1.322],
    ].map(([round, y]) => onTorso(build, 1 - round, y, 0.005)),
    {
      radius: 0.015,
      sides: 4,
      segments: 20,
      flatten: 0.35,
      up: (position) => position.sub(new Vector3(0, 1.17, 0)),
      closed: true,
    },
  );
}
