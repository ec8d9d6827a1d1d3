import { TAU } from '../../../src/core/maths.ts';
import { ball, gradient, loft, type Part, type Point } from '../kit/index.ts';
import { carried, type GearPart, turned } from '../person/gear.ts';
import { foliage, leaf, rose } from './flora.ts';
import { CREAM, LEAF, SAP, WOOD } from './palette.ts';
import { SEED, STAFF_HELD, STAFF_METRES } from './skeleton.ts';

const CROOK = { radius: 0.15, steps: 8, turns: 0.95 };
const FLAT_SIDE: Point = [0, 1, 0];

/** It curls round the seed, and tightens as it goes. */
const crook = Array.from({ length: CROOK.steps }, (_, step): Point => {
  const share = (step + 1) / CROOK.steps;
  const radius = CROOK.radius * (1.12 - 0.36 * share);
  const angle = share * CROOK.turns * TAU;
  return [Math.sin(angle) * radius, 0, SEED[2] - Math.cos(angle) * radius];
});

const branch = loft(
  [[0, 0, STAFF_METRES.foot], [0.01, 0, -0.35], [0, 0, 0], [-0.012, 0, 0.35], [0.005, 0, 0.6], ...crook],
  {
    radius: (v) => (0.013 + 0.016 * Math.sin(Math.PI * v ** 2)) * Math.min(1, v * 60, (1 - v) * 14),
    sides: 6,
    segments: 32,
    up: FLAT_SIDE,
  },
);

const vine = loft(
  Array.from(
    { length: 13 },
    (_, step): Point => [Math.cos(step * 1.5) * 0.026 - 0.006, Math.sin(step * 1.5) * 0.026, 0.2 + step * 0.034],
  ),
  { radius: 0.007, sides: 3, segments: 20, up: [0.01, 0, 1] },
);

const staff: GearPart[] = [
  { shape: branch, colour: ({ v }) => gradient(WOOD, v * 1.3) },
  {
    shape: turned(
      [
        [-0.09, 0.015],
        [-0.08, 0.023],
        [0.08, 0.024],
        [0.09, 0.015],
      ],
      6,
    ),
    colour: CREAM,
    outline: 0.6,
  },
  { shape: vine, colour: LEAF, finish: 'plant', outline: 0.4 },
  foliage(
    leaf([0.13, 0, 0.9], [0.26, 0.02, 1.02], FLAT_SIDE),
    leaf([0.07, 0, 0.95], [0.1, -0.02, 1.1], FLAT_SIDE),
    leaf([0, 0, 0.6], [-0.15, 0.03, 0.64], FLAT_SIDE),
  ),
  ...rose([0.04, 0.03, 0.64], [0.2, 1, 0.1], 0.05),
];

export const GEAR: Part[] = [
  ...carried(staff, 'staff', STAFF_HELD),
  ...carried(
    [{ shape: ball(SEED, [0.05, 0.05, 0.062], 8), colour: SAP, finish: 'glow', outline: 0 }],
    'seed',
    STAFF_HELD,
  ),
];
