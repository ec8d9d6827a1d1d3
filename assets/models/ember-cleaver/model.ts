import { blade, fitting, grip, horn, inlay, type Section, stone, weapon } from '../hero/forge.ts';
import { ball, box, type Shape } from '../kit/index.ts';

const COAL = '#3a2a30';
const SLAB: Section[] = [
  [0.09, -0.04, 0.05],
  [0.17, -0.04, 0.06],
  [0.19, -0.04, 0.125],
  [0.5, -0.045, 0.14],
  [0.8, -0.06, 0.175],
  [0.97, -0.08, 0.06],
  [1.04, -0.1, -0.1],
];
const tooth = (along: number): Shape =>
  horn(
    [
      [-0.03, along],
      [-0.08, along + 0.02],
      [-0.11, along + 0.09],
    ],
    0.028,
    0.5,
  );

export default weapon(
  1.04,
  grip('#a82820', -0.15, 0.017),
  fitting('#b8642c', box([0.008, 0, 0.08], [0.07, 0.03, 0.022], 0.012), ball([0, 0, -0.17], [0.034, 0.028, 0.034], 4)),
  blade(SLAB, { colours: [COAL, '#5a2c2c', '#f04818', '#ffd050'], ridge: 0.15, thickness: 0.024 }),
  fitting(COAL, ...[0.28, 0.46, 0.64].map(tooth)),
  inlay('#ff7820', stone(0.005, 0.36, 0.015, 0.028), stone(0.005, 0.55, 0.02, 0.028), stone(0, 0.76, 0.027, 0.03)),
);
