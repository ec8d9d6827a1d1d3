import { smoothstep, TAU } from '../../../../src/core/maths.ts';
import { type Picture, path } from '../paint.ts';
import type { Part } from '../recipe.ts';
import { add, mix, type Point, ring, type Shape } from '../shape.ts';
import type { Skin } from '../skeleton.ts';
import { ball, grid, loft } from '../surfaces.ts';
import { COLOURS } from './body.ts';
import type { Physique } from './physique.ts';

interface Drape {
  /** The middle of its top edge, and that edge's half width and half depth. */
  top: Point;
  radii: readonly [x: number, z: number];
  dropMetres: number;
  /** How many times wider it is at the hem. */
  flare: number;
  points: number;
}

/** A skirt or a cape with a toothed hem. */
export function drape({ top, radii, dropMetres, flare, points }: Drape): Shape {
  return grid(points * 2, 2, (u, v, row, column) => {
    const fall = 1 - v + (row === 0 ? (column % 2) * -0.28 : 0);
    const spread = 1 + (flare - 1) * Math.sqrt(fall);
    return add(top, [
      -Math.sin(u * TAU) * radii[0] * spread,
      -fall * dropMetres,
      -Math.cos(u * TAU) * radii[1] * spread,
    ]);
  });
}

/** A ring about the vertical: a belt or a collar. */
export function hoop(centre: Point, [x, z]: Drape['radii'], thickness: number): Shape {
  const path = ring(8, (round) => add(centre, [Math.sin(round * TAU) * x, 0, Math.cos(round * TAU) * z]));
  return loft(path, { radius: thickness, sides: 4, segments: 12, up: [0, 1, 0], closed: true });
}

/** The tribe's zigzag, for the picture `weave`. */
export const weave: Picture = [
  path(`M-256 20${'l16 -70l16 70'.repeat(16)}`, { stroke: COLOURS.bone, width: 11 }),
  path('M-256 130H256', { stroke: '#2a2648', width: 44 }),
].join('');

/** The kilt and belt that they all wear. Its hem is pushed by the thighs. */
export function kilt({ hips, chest, bellyRadii }: Physique, dropMetres: number, colour: string): Part[] {
  const top = mix(hips, chest, 0.2);
  const radii = [bellyRadii[0] * 1.02, bellyRadii[2] * 1.02] as const;
  const skin: Skin = ({ position, v }) => {
    const left = smoothstep(-radii[0] * 0.6, radii[0] * 0.6, position.x);
    return { hips: 1, thighL: (1 - v) * left * 1.2, thighR: (1 - v) * (1 - left) * 1.2 };
  };
  return [
    { shape: drape({ top, radii, dropMetres, flare: 1.22, points: 8 }), colour, skin, paint: { picture: 'weave' } },
    { shape: hoop(top, radii, 0.042), colour: COLOURS.leather, skin: 'hips', outline: 0.7 },
    { shape: ball(add(top, [0, 0, radii[1] + 0.02]), [0.07, 0.06, 0.035], 6), colour: COLOURS.bone, skin: 'hips' },
  ];
}
