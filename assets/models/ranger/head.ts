import { Vector3 } from 'three';
import { TAU } from '../../../src/core/maths.ts';
import { ball, bothSides, gradient, loft, merge, type Part, ring, type Shape, SIDES } from '../kit/index.ts';
import { braid, hair, lock, outwards, overSkull } from '../person/hair.ts';
import { head } from '../person/head.ts';
import { linksOf } from '../person/skeleton.ts';
import { AMBER, AZURE, HAIR, SKIN, SKIN_SHADOW, TEAL, TEAL_DARK } from './palette.ts';
import { QUEUE } from './skeleton.ts';

/** Swept to his right. Each lock: where it ends, how far down, and its half-width. */
const FRINGE = [
  [-66, 108, 0.032],
  [-46, 94, 0.036],
  [-24, 88, 0.036],
  [-4, 98, 0.028],
].map(([round, down, halfWidth]) =>
  lock(
    [
      overSkull(34, 22, 0.134),
      overSkull(round * 0.5 + 22, 40, 0.158),
      overSkull(round * 0.85 + 12, 66, 0.153),
      overSkull(round, down, 0.134),
    ],
    halfWidth,
    8,
  ),
);

/** A tuft that leaves the skull and is blown backwards. */
function tuft(round: number, down: number, metres: number, halfWidth: number, lift: number): Shape {
  const root = overSkull(round, down, 0.122);
  const out = outwards(root.clone()).normalize();
  const back = new Vector3(out.x * 0.25, lift, -1).projectOnPlane(out).normalize();
  const at = (along: number, off: number): Vector3 =>
    root
      .clone()
      .addScaledVector(back, along * metres)
      .addScaledVector(out, off);
  return lock([at(-0.15, -0.004), at(0.22, 0.022), at(0.6, 0.014), at(1.08, 0.03)], halfWidth, 5);
}

const TUFTS = [
  tuft(40, 50, 0.2, 0.04, 0.5),
  tuft(0, 30, 0.21, 0.044, 0.3),
  ...SIDES.flatMap(({ sign }) => [
    tuft(sign * 58, 30, 0.2, 0.042, 0.2),
    tuft(sign * 66, 58, 0.2, 0.04, 0.25),
    tuft(sign * 105, 42, 0.18, 0.044, 0),
    tuft(sign * 92, 76, 0.17, 0.038, 0.05),
    tuft(sign * 128, 68, 0.16, 0.044, -0.5),
    tuft(sign * 122, 98, 0.13, 0.036, -0.9),
    tuft(sign * 156, 52, 0.16, 0.044, -0.4),
    tuft(sign * 154, 92, 0.13, 0.04, -2),
  ]),
  tuft(180, 12, 0.18, 0.046, 0),
  tuft(180, 70, 0.15, 0.044, -2),
];

const SIDEBURNS = SIDES.map(({ sign }) =>
  lock([overSkull(sign * 68, 52, 0.134), overSkull(sign * 73, 86, 0.138), overSkull(sign * 68, 126, 0.14)], 0.022, 5),
);

const ear = loft(
  [
    [0.108, 1.478, 0.004],
    [0.15, 1.497, -0.02],
    [0.208, 1.532, -0.062],
  ],
  {
    radius: (v) => 0.027 * Math.min(1, 0.7 + v * 1.5) * (1 - v ** 1.6),
    sides: 6,
    segments: 5,
    flatten: 0.35,
    up: [0.6, 0, 1],
  },
);

const headband = loft(
  ring(10, (round) =>
    overSkull(round * 360, 80 - 15 * Math.cos(round * TAU), 0.129 - 0.002 * Math.cos(round * TAU)).toArray(),
  ),
  { radius: 0.013, sides: 4, segments: 16, flatten: 0.4, up: outwards, closed: true },
);

/** Tucked into the band behind his left ear. */
const feathers = [0.2, 0.15].map((metres, index) => {
  const root = overSkull(84, 80, 0.15);
  const along = new Vector3(0.32 + index * 0.2, 0.85 - index * 0.4, -0.55).setLength(metres);
  const points = [
    root,
    root
      .clone()
      .addScaledVector(along, 0.55)
      .add(new Vector3(0, 0.012, 0.012)),
    root.clone().add(along),
  ];
  return loft(points, {
    radius: (v) => 0.024 * Math.sin(Math.PI * v ** 1.2) + 0.003 * (1 - v),
    sides: 4,
    segments: 6,
    flatten: 0.3,
    up: [1, 0, 0.6],
  });
});

const queue = braid(QUEUE, 0.021, 4);

export const HEAD: Part[] = [
  ...head('lean', SKIN, SKIN_SHADOW),
  // Hair's own shade is warm, which would turn silver pink.
  ...hair(HAIR, [...FRINGE, ...TUFTS, ...SIDEBURNS]).map((part): Part => ({ ...part, finish: 'cloth' })),
  {
    shape: bothSides(ear),
    colour: SKIN,
    skin: 'head',
    finish: 'face',
    outline: 0.8,
  },
  { shape: headband, colour: TEAL, skin: 'head', outline: 0.5 },
  {
    shape: merge(...feathers),
    colour: ({ v }) => gradient([TEAL_DARK, TEAL, AZURE], v * 1.2),
    skin: 'head',
    outline: 0.7,
  },
  { shape: ball(overSkull(84, 80, 0.15), 0.016, 6), colour: AMBER, skin: 'head', finish: 'gloss', outline: 0.5 },
  {
    shape: queue.shape,
    colour: ({ v }) => gradient(HAIR, 0.35 + v * 0.6),
    skin: linksOf('queue', 3),
    falloff: 3,
    outline: 0.7,
  },
  { shape: ball(queue.tieAt, 0.019, 6), colour: AMBER, skin: 'queue2', outline: 0.5 },
];
