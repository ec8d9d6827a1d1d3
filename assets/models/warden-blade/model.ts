import { blade, even, grip, inlay, stone, weapon } from '../hero/forge.ts';
import { ball, bothSides, box, merge } from '../kit/index.ts';

const STONE = '#7c7488';
const RUNES = [0.32, 0.5, 0.68, 0.86];

export default weapon(
  1.2,
  grip('#4a3428', -0.18, 0.019),
  {
    shape: merge(
      box([0, 0, 0.105], [0.15, 0.042, 0.04], 0.016),
      bothSides(box([0.135, 0, 0.17], [0.03, 0.034, 0.05], 0.012)),
      box([0, 0, -0.2], [0.036, 0.036, 0.036], 0.012),
    ),
    colour: STONE,
  },
  blade(even([0.14, 0.085], [0.6, 0.098], [0.63, 0.08], [0.67, 0.102], [1.1, 0.115], [1.19, 0.06], [1.2, 0]), {
    colours: ['#948c98', '#b0a898', '#e8dcc0'],
    thickness: 0.034,
  }),
  {
    shape: ball([-0.07, 0, 0.15], [0.06, 0.046, 0.04], 6),
    colour: '#68a83c',
    finish: 'plant',
    outline: 0.4,
  },
  inlay('#ffa028', stone(0, 0.105, 0.03, 0.052), ...RUNES.map((along) => ball([0, 0, along], [0.04, 0.052, 0.07], 4))),
);
