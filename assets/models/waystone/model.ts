import { TAU } from '../../../src/core/maths.ts';
import { crystal, facets } from '../kit/minerals.ts';
import {
  bone,
  box,
  DRESSED_STONE,
  easeOut,
  GOLD,
  gradient,
  keyed,
  lathe,
  loft,
  merge,
  overshoot,
  type Point,
  type Pose,
  place,
  type Recipe,
  SIDES,
  shapeOnSide,
  turned,
  warp,
  wave,
} from '../prop-kit/index.ts';

/** What the tinted parts show until the stone is awakened. */
const DORMANT = ['#506888', '#a8c0d8'];
const CRYSTAL: Point = [0, 2.25, 0];
const LIFT_METRES = 0.62;
const SHARDS = 5;
const SHAFT = { foot: 0.3, top: 1.85, halfWidth: 0.36, halfDepth: 0.25, taper: 0.17 };

const narrowing = (y: number): number => 1 - (y - SHAFT.foot) * SHAFT.taper;

const steps = turned(
  [
    [-0.3, 0.98],
    [0.12, 0.95],
    [0.16, 0.9],
    [0.16, 0.7],
    [0.3, 0.67],
    [0.34, 0.6],
    [0.34, 0],
  ],
  10,
);

const shaft = warp(
  box([0, (SHAFT.foot + SHAFT.top) / 2, 0], [SHAFT.halfWidth, (SHAFT.top - SHAFT.foot) / 2, SHAFT.halfDepth], 0.05),
  ({ position: { x, y, z } }) => [x * narrowing(y), y, z * narrowing(y)],
);

/** Two horns cradle the crystal. */
const horns = SIDES.map((side) =>
  shapeOnSide(
    side,
    loft(
      [
        [0.1, 1.8, 0],
        [0.42, 2.02, 0],
        [0.5, 2.32, 0],
        [0.34, 2.62, 0],
      ],
      { radius: (v) => 0.15 * (1 - v ** 2), sides: 4, segments: 5, flatten: 1.3 },
    ),
  ),
);

/** An inlay on the shaft's front: a diamond, stretched into a line if it is narrow. */
const inlay = (x: number, y: number, halfWidth: number, halfHeight: number) => {
  const on = (height: number): Point => [x, height, SHAFT.halfDepth * narrowing(height)];
  const diamond = [
    [0, 0],
    [0.5, halfWidth],
    [1, 0],
  ] as const;
  return lathe(on(y - halfHeight), on(y + halfHeight), diamond, { sides: 4, flatten: 0.025 / halfWidth });
};
/** Five marks in a ring, one for each element, over a line that runs to the ground. */
const sigil = merge(
  ...Array.from({ length: SHARDS }, (_, mark) =>
    inlay(Math.sin((mark / SHARDS) * TAU) * 0.15, 1.36 + Math.cos((mark / SHARDS) * TAU) * 0.18, 0.05, 0.085),
  ),
  inlay(0, 0.82, 0.04, 0.3),
);

const shards = Array.from({ length: SHARDS }, (_, shard) =>
  place(crystal([0.62, -0.11, 0], [0.62, 0.11, 0], 0.05, 0), { turn: [0, (shard * 360) / SHARDS, 0], at: CRYSTAL }),
);

/** `risen` is 0 in the cradle, where the shards hide inside the crystal, and 1 afloat. */
function float(pose: Pose, risen: number, spinDegrees: number, bob: number): void {
  pose.move('crystal', [0, risen * LIFT_METRES + bob * 0.06, 0]).turn('crystal', [0, spinDegrees, 0]);
  pose.scale('crystal', 1 + risen * 0.2);
  pose.scale('shards', Math.max(risen, 0.01)).turn('shards', [0, -spinDegrees * 2, 0]);
}

export default {
  bones: [
    bone('stone', null, [0, 0, 0], [0, 2, 0]),
    bone('crystal', 'stone', CRYSTAL, [0, 2.6, 0]),
    bone('shards', 'crystal', CRYSTAL, [0, 2.6, 0]),
  ],
  parts: [
    { shape: steps, colour: ({ position }) => gradient(DRESSED_STONE, 0.1 + position.y * 1.6), skin: 'stone' },
    {
      shape: merge(shaft, ...horns),
      colour: ({ position }) => gradient(DRESSED_STONE, 0.2 + position.y / 2.6),
      skin: 'stone',
    },
    {
      shape: merge(box([0, 1.82, 0], [0.31, 0.05, 0.23], 0.02), box([0, 0.42, 0], [0.38, 0.04, 0.27], 0.02)),
      colour: GOLD,
      skin: 'stone',
      finish: 'metal',
    },
    {
      shape: merge(sigil, place(sigil, { turn: [0, 180, 0] })),
      colour: DORMANT[0],
      skin: 'stone',
      finish: 'blade',
      outline: 0,
      tinted: true,
    },
    {
      shape: crystal([0, 1.88, 0], [0, 2.62, 0], 0.21, 0),
      colour: facets(DORMANT),
      skin: 'crystal',
      finish: 'blade',
      tinted: true,
    },
    { shape: merge(...shards), colour: DORMANT[1], skin: 'shards', finish: 'blade', outline: 0, tinted: true },
  ],
  clips: {
    idle: { seconds: 1, loop: true, frames: 2, pose: (pose) => float(pose, 0, 0, 0) },
    open: {
      seconds: 1.6,
      frames: 24,
      pose: (pose, phase) => {
        const risen = keyed(phase, [
          [0, 0],
          [0.15, -0.08],
          [1, 1, overshoot],
        ]);
        float(pose, risen, easeOut(phase) * 360, 0);
      },
    },
    opened: { seconds: 6, loop: true, frames: 24, pose: (pose, phase) => float(pose, 1, phase * 360, wave(phase, 2)) },
  },
  detailTriangles: [],
} satisfies Recipe;
