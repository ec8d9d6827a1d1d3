import {
  BASE,
  bone,
  box,
  flip,
  gradient,
  grid,
  lathe,
  looped,
  merge,
  type Point,
  path,
  place,
  type Recipe,
  turned,
  WOOD,
  wave,
} from '../prop-kit/index.ts';

const LOGS = 7;
const MAST: Point = [1.25, 0, 1.35];
const CURL = 'M-150 40C-40 40 90 50 110 -30C120 -100 20 -120 10 -60M-130 110C-30 110 60 100 140 120';

const logs = Array.from({ length: LOGS }, (_, log) => {
  const x = (log - (LOGS - 1) / 2) * 0.43;
  const half = 1.72 + 0.12 * Math.sin(log * 2.6);
  // biome-ignore format: a profile
  return lathe([x, 0.06, -half], [x, 0.06, half], [[0, 0], [0.01, 0.17], [0.03, 0.23], [0.97, 0.23], [0.99, 0.17], [1, 0]], { sides: 6 });
});
/** It stands at a corner, so as to hide nothing from a rider. */
const canvas = grid(4, 4, (u, v): Point => {
  const width = 1.7 - v * 0.9;
  return [MAST[0] - u * width, 1.5 + v * 1.6, MAST[2] + 0.3 * Math.sin(u * Math.PI) * Math.sin(v * 2.4 + 0.5)];
});

export default {
  bones: [BASE, bone('sail', 'base', MAST, [MAST[0], 3, MAST[2]])],
  parts: [
    {
      shape: merge(...logs),
      colour: ({ v }) => gradient(['#f0d098', '#f0d098', WOOD, WOOD, '#f0d098', '#f0d098'], v),
      skin: 'base',
    },
    {
      shape: merge(...[-1.2, 1.2].map((z) => box([0, 0.28, z], [1.55, 0.04, 0.09], 0.02))),
      colour: '#e0c080',
      skin: 'base',
    },
    {
      shape: place(
        turned(
          [
            [0, 0.08],
            [3.25, 0.05],
            [3.3, 0],
          ],
          6,
        ),
        { at: MAST },
      ),
      colour: '#80502c',
      skin: 'base',
    },
    {
      shape: merge(canvas, flip(place(canvas, { at: [0, 0, 0.015] }))),
      colour: '#fff4dc',
      skin: 'sail',
      outline: 0,
      paint: { picture: 'curl' },
    },
  ],
  pictures: { curl: path(CURL, { stroke: '#18b090', width: 34 }) },
  picturePixels: 128,
  clips: {
    idle: looped(3.5, (pose, phase) => {
      pose.turn('base', [0.8 * wave(phase), 0, 0.8 * wave(phase, 1, 0.3)]).turn('sail', [0, 9 * wave(phase), 0]);
    }),
  },
  detailTriangles: [180],
} satisfies Recipe;
