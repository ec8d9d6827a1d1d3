import { blade, fitting, grip, horn, inlay, type Section, stone, weapon } from '../hero/forge.ts';
import { bothSides } from '../kit/index.ts';

/** Each jag steps sideways all at once, like a drawn bolt. */
const BOLT: Section[] = [
  [0.09, -0.035, 0.035],
  [0.36, 0.005, 0.1],
  [0.38, -0.075, 0.1],
  [0.41, -0.075, 0.025],
  [0.66, -0.005, 0.085],
  [0.68, -0.075, 0.085],
  [0.71, -0.07, 0.015],
  [1.1, 0.03, 0.03],
];

export default weapon(
  1.1,
  grip('#241c48'),
  fitting(
    '#40356c',
    bothSides(
      horn(
        [
          [0, 0.07],
          [0.07, 0.085],
          [0.14, 0.02],
        ],
        0.028,
      ),
    ),
    bothSides(
      horn(
        [
          [0.02, 0.08],
          [0.075, 0.13],
          [0.085, 0.21],
        ],
        0.018,
      ),
    ),
    horn(
      [
        [0, -0.09],
        [0, -0.18],
      ],
      0.028,
    ),
  ),
  inlay('#ffe860', stone(0, 0.085, 0.024, 0.036)),
  blade(BOLT, { colours: ['#fff4ff', '#b878ff', '#7030e0'] }),
);
