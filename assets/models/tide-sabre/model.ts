import { blade, drawn, fitting, grip, horn, inlay, stone, weapon } from '../hero/forge.ts';
import { ball } from '../kit/index.ts';

/** It sweeps back, and swells like a wave before the point. */
const EDGE = drawn(0.09, 1.04, 12, (share) => {
  const back = -0.025 - 0.19 * share ** 2.4;
  return [back, back + (0.055 + 0.085 * share ** 2) * Math.min((1 - share) / 0.2, 1) ** 0.6];
});
const SHELL = '#fff0dc';

export default weapon(
  1.04,
  grip('#173c8c'),
  fitting(
    SHELL,
    ball([0, 0, 0.08], [0.055, 0.03, 0.024], 8),
    horn(
      [
        [0.03, 0.08],
        [0.09, 0.04],
        [0.085, -0.07],
        [0.01, -0.12],
      ],
      0.017,
    ),
    horn(
      [
        [-0.02, 0.08],
        [-0.085, 0.095],
        [-0.105, 0.15],
        [-0.065, 0.17],
      ],
      0.02,
    ),
  ),
  inlay('#9ae8ff', stone(0, -0.118, 0.024), stone(0, 0.085, 0.019, 0.036)),
  blade(EDGE, { colours: ['#1c64e0', '#48b8ff', '#f0ffff'], ridge: 0.25 }),
);
