import {
  BASE,
  ball,
  bone,
  GOLD,
  hoop,
  looped,
  merge,
  metal,
  place,
  type Recipe,
  rune,
  stone,
} from '../prop-kit/index.ts';

const RADIUS_METRES = 0.7;
const MIDDLE = [0, RADIUS_METRES, 0] as const;

const girdle = (halfWidth: number, proud: number) =>
  merge(
    ...[0, 90].map((yaw) =>
      place(hoop(0, RADIUS_METRES + proud, halfWidth, 16), { turn: [90, yaw + 45, 0], at: MIDDLE }),
    ),
  );

export default {
  bones: [BASE, bone('ball', 'base', MIDDLE, [0, 1.4, 0])],
  parts: [
    stone(ball(MIDDLE, RADIUS_METRES, 14), 0.9, 'ball'),
    metal(girdle(0.1, 0.012), GOLD, 'ball'),
    { ...rune(girdle(0.045, 0.025), 'ball'), colour: '#30b0d0' },
  ],
  clips: {
    roll: {
      ...looped(1, (pose, phase) => pose.turn('ball', [phase * 360, 0, 0])),
      strideMetres: 2 * Math.PI * RADIUS_METRES,
    },
  },
  detailTriangles: [150],
} satisfies Recipe;
