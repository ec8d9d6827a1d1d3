import {
  ball,
  bone,
  chain,
  flip,
  gradient,
  grid,
  merge,
  type Point,
  place,
  type Recipe,
  tube,
  wave,
} from '../kit/index.ts';
import { cobble } from '../kit/minerals.ts';

const STONE = ['#8f9690', '#c4bcae', '#e8dfca'];
const POLE_METRES = 3;
const PENNANT = { y: 2.62, lengthMetres: 1.5, halfHeight: 0.28, bones: 4 };

const STONES: [centre: Point, radii: Point][] = [
  [
    [0.28, 0.1, 0.14],
    [0.36, 0.27, 0.36],
  ],
  [
    [-0.28, 0.08, 0.16],
    [0.33, 0.26, 0.32],
  ],
  [
    [-0.02, 0.1, -0.28],
    [0.4, 0.28, 0.32],
  ],
  [
    [0, 0.47, 0],
    [0.42, 0.19, 0.38],
  ],
  [
    [0.03, 0.74, 0.01],
    [0.3, 0.15, 0.28],
  ],
  [
    [-0.02, 0.95, 0],
    [0.2, 0.12, 0.19],
  ],
];

const pole = tube([0, 0.9, 0], [0, POLE_METRES, 0], 5, 0.04, 0.028);

const face = grid(6, 2, (u, v) => [
  u * PENNANT.lengthMetres,
  PENNANT.y + (v * 2 - 1) * PENNANT.halfHeight * (1 - u),
  0,
]);
const pennant = merge(place(face, { at: [0, 0, 0.006] }), place(flip(face), { at: [0, 0, -0.006] }));
const cloth = chain('cloth', 'cairn', [0, PENNANT.y, 0], [PENNANT.lengthMetres, PENNANT.y, 0], PENNANT.bones);

export default {
  bones: [bone('cairn', null, [0, 0, 0], [0, POLE_METRES, 0]), ...cloth],
  parts: [
    {
      shape: merge(...STONES.map(([centre, radii]) => cobble(centre, radii))),
      colour: ({ position, normal }) => gradient(STONE, 0.3 + position.y * 0.4 + normal.y * 0.3),
      skin: 'cairn',
    },
    { shape: pole, colour: '#8c5e38', skin: 'cairn' },
    { shape: ball([0, POLE_METRES, 0], [0.06, 0.1, 0.06], 5), colour: '#eab850', skin: 'cairn', finish: 'metal' },
    {
      shape: pennant,
      colour: ({ u }) => gradient(['#e03f36', '#f0583a', '#ffb648'], u),
      skin: cloth.map(({ name }) => name),
      falloff: 3,
      finish: 'face',
      outline: 0,
      tinted: true,
    },
  ],
  clips: {
    idle: {
      seconds: 1.8,
      loop: true,
      frames: 24,
      pose: (pose, phase) => {
        for (const [index, { name }] of cloth.entries()) {
          const flutter = wave(phase, 2, index * 0.24) * (10 + index * 11) + wave(phase) * 5;
          pose.turn(name, [0, flutter, wave(phase, 1, index * 0.2) * 5 - 2]);
        }
      },
    },
  },
  detailTriangles: [],
} satisfies Recipe;
