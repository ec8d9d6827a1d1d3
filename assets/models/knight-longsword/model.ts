import { blade, even, fitting, grip, inlay, stone, weapon } from '../hero/forge.ts';
import { ball, bothSides, box } from '../kit/index.ts';
import { turned } from '../person/gear.ts';

const GOLD = '#f0c050';
const BLUE = '#2c50c8';

export default weapon(
  1.22,
  grip(BLUE, -0.19),
  fitting(
    GOLD,
    box([0, 0, 0.085], [0.17, 0.015, 0.013], 0.006),
    bothSides(ball([0.175, 0, 0.085], [0.026, 0.019, 0.034], 6)),
    ball([0, 0, 0.105], [0.045, 0.024, 0.07], 4),
    ball([0, 0, -0.21], [0.028, 0.024, 0.04], 4),
  ),
  inlay('#4080ff', stone(0, 0.1, 0.018, 0.031)),
  blade(even([0.1, 0.044], [1.05, 0.034], [1.22, 0]), { colours: ['#d4e0f4', '#ffffff'] }),
  fitting(
    GOLD,
    turned(
      [
        [0.16, 0.012],
        [0.5, 0.009],
        [0.62, 0],
      ],
      4,
      1.9,
    ),
  ),
);
