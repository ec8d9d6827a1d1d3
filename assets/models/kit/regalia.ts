import { TAU } from '../../../src/core/maths.ts';
import { gradient } from './paint.ts';
import type { Part } from './recipe.ts';
import { type Placement, place } from './shape.ts';
import { ball, grid } from './surfaces.ts';

const POINTS = 5;

/** The gold crown that every elite wears. Before it is placed, it stands on the origin with a radius of 1. */
export function eliteCrown(placement: Placement, skin: string): Part[] {
  const band = grid(POINTS * 2, 4, (u, _v, row, column) => {
    const peak = column % 2 === 1 ? 1.55 : 0.75;
    const [height, radius] = [
      [0, 0.7],
      [0, 0.95],
      [0.4, 0.95],
      [peak, 0.85 + peak * 0.3],
      [0, 0.7],
    ][row];
    return [-Math.sin(u * TAU) * radius, height, -Math.cos(u * TAU) * radius];
  });
  const elite = { skin, piece: 'elite' } as const;
  return [
    {
      ...elite,
      shape: place(band, placement),
      colour: ({ v }) => gradient(['#c9801c', '#f0a828', '#ffcc48', '#fff0a0', '#c9801c'], v),
      finish: 'metal',
    },
    { ...elite, shape: place(ball([0, 0.55, 1], [0.26, 0.34, 0.16], 4), placement), colour: '#ff2848', finish: 'glow' },
  ];
}
