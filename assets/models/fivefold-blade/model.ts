import { ELEMENT_COLOURS, ELEMENTS } from '../../../src/content/elements.ts';
import { TAU } from '../../../src/core/maths.ts';
import { blade, even, fitting, grip, horn, inlay, stone, weapon } from '../hero/forge.ts';
import { ball, bothSides, loft, ring } from '../kit/index.ts';

const GOLD = '#ffcc50';
const HALO_METRES = 0.085;

const halo = ring(8, (round) => [Math.cos(round * TAU) * HALO_METRES, 0, 0.17 + Math.sin(round * TAU) * HALO_METRES]);
const stones = ELEMENTS.map((element, rank) => ({
  ...inlay(ELEMENT_COLOURS[element], ball([0, 0, 0.34 + rank * 0.135], [0.03, 0.034, 0.052], 4)),
  finish: 'gloss' as const,
  tinted: false,
  outline: 0.4,
}));

export default weapon(
  1.22,
  grip('#fff8ec', -0.14),
  fitting(
    GOLD,
    loft(halo, { radius: 0.012, sides: 4, segments: 16, closed: true, up: [0, 1, 0] }),
    bothSides(
      horn(
        [
          [0, 0.07],
          [0.11, 0.085],
          [0.19, 0.21],
        ],
        0.028,
      ),
    ),
    bothSides(
      horn(
        [
          [0.02, 0.07],
          [0.085, 0.045],
          [0.135, 0.05],
        ],
        0.016,
      ),
    ),
    ball([0, 0, -0.16], [0.028, 0.024, 0.04], 4),
  ),
  inlay('#fff4c0', stone(0, 0.17, 0.03, 0.032)),
  blade(even([0.09, 0.028], [0.25, 0.034], [0.29, 0.072], [0.36, 0.052], [0.95, 0.054], [1.02, 0.07], [1.22, 0]), {
    colours: ['#ffffff', '#fff8e8', GOLD],
    thickness: 0.018,
  }),
  stones,
);
