import {
  BASE,
  ball,
  bone,
  box,
  gradient,
  hoop,
  leaf,
  looped,
  merge,
  metal,
  type Point,
  place,
  type Recipe,
  rune,
  stone,
  turned,
  WOOD,
  wave,
} from '../prop-kit/index.ts';

const HUB: Point = [0, 2.45, 0.34];
const SAILS = 6;
// biome-ignore format: a profile
const foot = turned([[-0.3, 0.56], [0.16, 0.54], [0.24, 0.42], [0.75, 0.3], [0.85, 0.34], [0.9, 0.12]]);
// biome-ignore format: a profile
const post = turned([[0.85, 0.13], [2.6, 0.09], [2.7, 0]], 6);
/** Each is set at an angle to the wheel, as on a pinwheel. */
const sail = place(place(leaf(1.15, 0.27, 0), { turn: [0, 0, 28] }), { turn: [-90, 0, 0] });
const sails = (first: number) =>
  merge(
    ...Array.from({ length: SAILS / 2 }, (_, each) =>
      place(sail, { turn: [0, 0, ((each * 2 + first) * 360) / SAILS], at: HUB }),
    ),
  );

export default {
  bones: [BASE, bone('wheel', 'base', HUB, [0, 2.45, 1])],
  parts: [
    stone(foot, 0.9),
    {
      shape: merge(post, box([0, 2.45, -0.05], [0.11, 0.11, 0.36], 0.03), box([0, 2.5, -0.62], [0.02, 0.22, 0.26])),
      colour: WOOD,
      skin: 'base',
    },
    metal(merge(hoop(0.95, 0.17), hoop(2.2, 0.14))),
    { shape: sails(0), colour: ({ v }) => gradient(['#149c88', '#58e0b8'], v), skin: 'wheel' },
    { shape: sails(1), colour: '#fff4dc', skin: 'wheel' },
    rune(ball([0, HUB[1], HUB[2] + 0.05], 0.17, 8), 'wheel', 0.8),
    rune(hoop(0.5, 0.39, 0.05)),
  ],
  clips: {
    idle: looped(4, (pose, phase) => pose.turn('wheel', [0, 0, 7 * wave(phase)])),
    opened: looped(0.8, (pose, phase) => pose.turn('wheel', [0, 0, phase * 360])),
  },
  detailTriangles: [160],
} satisfies Recipe;
