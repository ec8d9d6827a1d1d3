import { TAU } from '../../../src/core/maths.ts';
import { blade, even, grip, horn, inlay, stone, weapon } from '../hero/forge.ts';
import { loft, merge, type Point, place, type Shape } from '../kit/index.ts';

const VINE = '#2c8c3c';
const TURNS = 2.6;
const STEPS = 20;

/** A tendril that winds up the blade, ever closer. */
const tendril = Array.from({ length: STEPS + 1 }, (_, step): Point => {
  const share = step / STEPS;
  const radius = 0.055 - 0.033 * share;
  return [Math.cos(share * TURNS * TAU) * radius, Math.sin(share * TURNS * TAU) * radius, 0.1 + 0.55 * share];
});
const petal = (turn: number): Shape =>
  place(
    loft(
      [
        [0, 0, 0.06],
        [0.06, 0, 0.075],
        [0.1, 0, 0.135],
      ],
      { radius: (v) => 0.05 * Math.sin(Math.PI * v ** 1.4), flatten: 0.2, sides: 6, segments: 5, up: [0, 0, 1] },
    ),
    { turn: [0, 0, turn] },
  );

export default weapon(
  1.16,
  grip('#5c3c20'),
  { shape: merge(...[0, 72, 144, 216, 288].map(petal)), colour: '#f04878', finish: 'plant', outline: 0.7 },
  {
    shape: merge(
      loft(tendril, { radius: (v) => 0.012 * (1 - v ** 3), sides: 4, segments: 28, up: [0, 0, 1] }),
      horn(
        [
          [0.04, 0.07],
          [0.085, 0],
          [0.06, -0.09],
          [0, -0.12],
        ],
        0.013,
      ),
      horn(
        [
          [0, 0.3],
          [-0.05, 0.34],
          [-0.075, 0.42],
        ],
        0.02,
        0.4,
      ),
      horn(
        [
          [0, 0.5],
          [0.045, 0.54],
          [0.065, 0.61],
        ],
        0.018,
        0.4,
      ),
    ),
    colour: VINE,
    finish: 'plant',
    outline: 0.6,
  },
  inlay('#ffe860', stone(0, -0.118, 0.02)),
  blade(even([0.08, 0.022], [0.9, 0.016], [1.16, 0]), { colours: ['#88d848', '#f4ffd0'] }),
);
