import { TAU } from '../../../src/core/maths.ts';
import { grid, keyed, type Part, type Point, path } from '../kit/index.ts';
import { COAT, COAT_DARK, GOLD, SHIRT } from './palette.ts';

const SPAN = { bottom: 0.93, top: 1.35 };

/** By height: half the width, and the depth in front and behind. */
const TORSO_SECTIONS = [
  [0.93, [0.112, 0.08, 0.082]],
  [1.04, [0.09, 0.069, 0.064]],
  [1.13, [0.104, 0.082, 0.072]],
  [1.2, [0.118, 0.108, 0.08]],
  [1.27, [0.13, 0.083, 0.078]],
  [1.315, [0.122, 0.058, 0.062]],
  [1.35, [0.03, 0.03, 0.035]],
] as const;

/** A point on her torso or a little outside it, at a share of the way round from the back. */
export function onTorso(round: number, y: number, outMetres = 0): Point {
  const [width, front, back] = keyed<readonly number[]>(y, TORSO_SECTIONS);
  const [across, ahead] = [-Math.sin(round * TAU), -Math.cos(round * TAU)];
  const squareness = 1 + 0.09 * Math.sin(round * TAU * 2) ** 2;
  return [across * (width + outMetres) * squareness, y, ahead * ((ahead > 0 ? front : back) + outMetres) * squareness];
}

/** From the middle of her chest, on the left, to the middle of her back. */
const WAISTCOAT_EDGE = 'M-250 270 L-246 90 C-240 0 -190 -90 -186 -270';
const ARMHOLE = 'M-62 -270 C-96 -130 -70 -10 0 -10 C70 -10 96 -130 62 -270';
export const WAISTCOAT = [
  path(`${WAISTCOAT_EDGE} H270 V270Z`, { fill: COAT }),
  path('M-120 256 C-110 120 -150 60 -140 -20 M130 256 C120 140 150 60 140 -40', { stroke: COAT_DARK, width: 5 }),
  path(ARMHOLE, { fill: SHIRT }),
  path(WAISTCOAT_EDGE + ARMHOLE, { stroke: COAT_DARK, width: 24 }),
  path(WAISTCOAT_EDGE + ARMHOLE, { stroke: GOLD, width: 15 }),
  path('M256 -110 L196 -20 L256 80 M256 -56 L232 -20 L256 22', { stroke: GOLD, width: 11 }),
].join('');

export const TORSO: Part = {
  shape: grid(20, 12, (u, v) =>
    onTorso(u, SPAN.bottom + ((SPAN.top - SPAN.bottom) * Math.sin((v * Math.PI) / 2.6)) / Math.sin(Math.PI / 2.6)),
  ),
  colour: SHIRT,
  skin: ['hips', 'spine', 'chest'],
  falloff: 4,
  paint: {
    picture: 'waistcoat',
    projection: ({ u, position }) => ({
      u: Math.abs(u - 0.5) * 2,
      v: (position.y - SPAN.bottom) / (SPAN.top - SPAN.bottom),
      shown: 1,
    }),
  },
};
