import { TAU } from '../../../src/core/maths.ts';
import { crystal, facets } from '../kit/minerals.ts';
// biome-ignore format: a list of words
import { bone, box, DRESSED_STONE, GOLD, gradient, lathe, loft, merge, type Point, place, type Recipe, ring, SIDES, shapeOnSide, wave } from '../prop-kit/index.ts';

const LIGHT = ['#ffffff', '#58e8f0', '#2878e8', '#5838c0'];
const MIDDLE: Point = [0, 1.95, 0];
const RING = { metres: 1.55, stones: 14 };
const VEIL_METRES = 1.32;
const ARMS = 5;

const onRing = (turns: number, metres: number, z = 0): Point => [
  Math.sin(turns * TAU) * metres,
  MIDDLE[1] + Math.cos(turns * TAU) * metres,
  z,
];

const voussoirs = Array.from({ length: RING.stones }, (_, stone) =>
  place(box([0, 0, 0], [0.33, stone % 2 ? 0.2 : 0.26, stone % 2 ? 0.24 : 0.3], 0.05), {
    turn: [0, 0, (-360 * stone) / RING.stones],
    at: onRing(stone / RING.stones, RING.metres),
  }),
);
const buttresses = SIDES.map((side) =>
  shapeOnSide(side, merge(box([1.55, 0.3, 0], [0.5, 0.5, 0.48], 0.07), box([1.6, 1, 0], [0.34, 0.3, 0.36], 0.06))),
);
const band = loft(
  ring(8, (round) => onRing(round, VEIL_METRES + 0.02)),
  { radius: 0.05, flatten: 6.5, sides: 4, segments: 24, closed: true },
);

/** A lens, so that it has two faces. */
const veil = lathe(
  [0, MIDDLE[1], -0.04],
  [0, MIDDLE[1], 0.04],
  [
    [0, 0],
    [0.1, VEIL_METRES * 0.4],
    [0.5, VEIL_METRES],
    [0.9, VEIL_METRES * 0.4],
    [1, 0],
  ],
  { sides: 20 },
);
const arms = Array.from({ length: ARMS }, (_, arm) =>
  loft(
    [0.1, 0.35, 0.65, 0.95].map((out) => onRing(arm / ARMS + out * 0.45, out * VEIL_METRES)),
    { radius: (v) => 0.07 * Math.sin(v * Math.PI), sides: 4, segments: 9, flatten: 1.4 },
  ),
);

export default {
  bones: [
    bone('stone', null, [0, 0, 0], [0, 3, 0]),
    bone('whirl', 'stone', MIDDLE, [0, 3, 0]),
    bone('crest', 'stone', [0, 4.2, 0], [0, 4.6, 0]),
  ],
  parts: [
    {
      shape: merge(...voussoirs, ...buttresses, box([0, -0.05, 0], [1.5, 0.22, 0.85], 0.05)),
      colour: ({ position }) => gradient(DRESSED_STONE, 0.15 + position.y / 3.6),
      skin: 'stone',
    },
    { shape: band, colour: GOLD, skin: 'stone', finish: 'metal' },
    {
      shape: veil,
      colour: ({ position: { x, y } }) =>
        gradient(LIGHT, 0.15 + Math.hypot(x, y - MIDDLE[1]) / VEIL_METRES).multiplyScalar(0.55),
      skin: 'stone',
      finish: 'glow',
      outline: 0,
    },
    { shape: merge(...arms), colour: '#8cd8e8', skin: 'whirl', finish: 'glow', outline: 0 },
    {
      shape: crystal([0, 3.85, 0], [0, 4.6, 0], 0.2, 0),
      colour: facets(['#1880b8', '#60d0e0']),
      skin: 'crest',
      finish: 'glow',
    },
  ],
  clips: {
    idle: {
      seconds: 5,
      loop: true,
      frames: 24,
      pose: (pose, phase) => {
        pose.turn('whirl', [0, 0, phase * 360]);
        pose.move('crest', [0, 0.07 * wave(phase, 2), 0]).turn('crest', [0, phase * 360, 0]);
      },
    },
  },
  detailTriangles: [],
} satisfies Recipe;
