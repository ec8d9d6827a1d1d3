import { blade, even, fitting, grip, weapon } from '../hero/forge.ts';
import { ball, box } from '../kit/index.ts';

const IRON = '#69707f';

export default weapon(
  0.92,
  grip('#6b4028'),
  fitting(IRON, box([0, 0, 0.085], [0.125, 0.022, 0.02], 0.008), ball([0, 0, -0.115], [0.036, 0.02, 0.036], 8)),
  blade(even([0.1, 0.062], [0.76, 0.07], [0.92, 0]), { colours: ['#8b95a8', '#b4bdcc', '#f4f7fb'], thickness: 0.018 }),
  fitting('#4a5060', box([0, 0, 0.36], [0.012, 0.0195, 0.25], 0.004)),
);
