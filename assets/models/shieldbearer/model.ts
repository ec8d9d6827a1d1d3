import { TAU } from '../../../src/core/maths.ts';
import { brockBody, COLOURS, onBothSides, spike, trunkWeights } from '../kit/brock/body.ts';
import { kilt, weave } from '../kit/brock/clothes.ts';
import { expressions } from '../kit/brock/faces.ts';
import { brockBones, onHead } from '../kit/brock/physique.ts';
import {
  add,
  ball,
  bothHalves,
  fromFront,
  gradient,
  grid,
  lathe,
  loft,
  mix,
  onSide,
  oval,
  type Part,
  type Picture,
  type Point,
  path,
  place,
  type Recipe,
  ring,
  SIDES,
} from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { clips } from './clips.ts';
import { PHYSIQUE } from './physique.ts';

const { elbow, paw, shoulder } = PHYSIQUE;
const IRON = '#8c98b0';

const SHIELD = { centre: add(paw, [0, 0, 0.2]), halfWidth: 0.5, halfHeight: 0.6, bulge: 0.13 };

/** A point on the shield's face, by its turn round the middle and its share of the way to the rim. */
function onShield(turn: number, out: number, lift = 0): Point {
  const squarish = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.72;
  const [x, y] = [squarish(Math.sin(turn * TAU)) * out, squarish(Math.cos(turn * TAU)) * out];
  const taper = 1 + Math.min(y, 0) * 0.2;
  return add(SHIELD.centre, [x * SHIELD.halfWidth * taper, y * SHIELD.halfHeight, lift - SHIELD.bulge * x * x]);
}

const planks: Picture = [-150, -90, -30, 30, 90, 150]
  .map(
    (x, index) =>
      path(`M${x} -250V250`, { stroke: '#4a2814', width: 6 }) +
      path(`M${x} -250h60V250h-60Z`, { fill: '#6a3818', opacity: [0.2, 0, 0.12][index % 3] }),
  )
  .join('');

/** A snarling face, daubed on to frighten. */
const device: Picture =
  planks +
  bothHalves(() => [
    path('M26 -62L150 -150C170 -70 110 -36 26 -62Z', { fill: COLOURS.bone, stroke: COLOURS.red, width: 13 }),
    oval(98, -82, 15, 21, { fill: '#2a2648' }),
    path('M0 84L140 50Q120 172 0 184Z', { fill: COLOURS.red }),
    path('M4 86L30 134L54 76Z M62 74L90 140L118 60Z', { fill: COLOURS.bone }),
  ]);

const onArm = { skin: 'pawL', piece: 'shield' } as const;
const shield: Part[] = [
  {
    ...onArm,
    shape: grid(16, 2, (u, v) => onShield(-u, 1 - v, 0.04)),
    colour: '#c88c4c',
    paint: { picture: 'device', projection: fromFront(add(SHIELD.centre, [0, 0, -1]), 1.25) },
    outline: 0,
  },
  {
    ...onArm,
    shape: grid(16, 1, (u, v) => onShield(u, 1 - v, -0.03)),
    colour: '#96602f',
    paint: { picture: 'planks', projection: fromFront(add(SHIELD.centre, [0, 0, -1]), 1.25) },
    outline: 0,
  },
  {
    ...onArm,
    shape: loft(
      ring(16, (round) => onShield(round, 1)),
      { radius: 0.055, sides: 4, segments: 20, closed: true },
    ),
    colour: '#6a4028',
    outline: 1.4,
  },
  { ...onArm, shape: spike(onShield(0, 0, 0.02), onShield(0, 0, 0.24), 0.1, 6), colour: IRON, finish: 'metal' },
  ...[0.11, 0.25, 0.75, 0.89].map(
    (turn): Part => ({
      ...onArm,
      shape: spike(onShield(turn, 1), onShield(turn, 1.3, 0.08), 0.05),
      colour: COLOURS.bone,
    }),
  ),
];

const GRIP = onSide(SIDES[1], paw);
const CLUB_RINGS = [
  [-0.22, 0],
  [-0.2, 0.06],
  [0.25, 0.048],
  [0.5, 0.1],
  [0.8, 0.16],
  [0.95, 0.13],
  [1, 0],
] as const;
const club: Part[] = [
  {
    shape: lathe(GRIP, add(GRIP, [0, 0.9, 0]), CLUB_RINGS, { sides: 7 }),
    colour: ({ v }) => gradient(['#5a3420', '#8a5630', '#c08448'], v),
    skin: 'pawR',
    outline: 1.2,
  },
  ...Array.from({ length: 6 }, (_, index): Part => {
    const at = (out: number): Point =>
      add(GRIP, [Math.sin((index / 6) * TAU) * out, 0.62 + (index % 2) * 0.14, Math.cos((index / 6) * TAU) * out]);
    return { shape: spike(at(0.1), at(0.27), 0.045, 3), colour: COLOURS.bone, skin: 'pawR', outline: 0.6 };
  }),
];

/** It is armoured in front and on top, and not at all behind. */
const armour: Part[] = [
  ...onBothSides(['arm'], {
    shape: place(ball([0, 0, 0], [0.24, 0.15, 0.23], 8), { turn: [0, 0, -28], at: add(shoulder, [0.05, 0.09, 0]) }),
    colour: COLOURS.red,
    finish: 'gloss',
    outline: 1.2,
  }),
  ...onBothSides(['arm'], {
    shape: spike(add(shoulder, [0.1, 0.18, 0]), add(shoulder, [0.22, 0.42, 0]), 0.065, 5),
    colour: COLOURS.bone,
  }),
  ...onBothSides(['forearm'], {
    shape: lathe(
      mix(elbow, paw, 0.4),
      mix(elbow, paw, 0.8),
      [
        [0, 0.12],
        [0.05, 0.16],
        [0.95, 0.168],
        [1, 0.12],
      ],
      { sides: 8 },
    ),
    colour: COLOURS.leather,
  }),
];

/** Two crossed plasters mark where to strike. */
const plasters = [38, -38].map(
  (roll, layer): Part => ({
    shape: place(
      grid(4, 1, (u, v) => [(0.5 - u) * 0.44, (v - 0.5) * 0.13, (u - 0.5) ** 2 * 0.24 - layer * 0.008]),
      { turn: [0, 0, roll], at: [0, 1.04, -0.335] },
    ),
    colour: '#ffe8c0',
    skin: trunkWeights(PHYSIQUE),
    finish: 'face',
    outline: 0,
  }),
);

const MOHAWK: [Point, Point][] = [
  [
    [0, 0.19, 0.08],
    [0, 0.42, 0.13],
  ],
  [
    [0, 0.2, -0.03],
    [0, 0.48, -0.08],
  ],
  [
    [0, 0.15, -0.13],
    [0, 0.38, -0.29],
  ],
  [
    [0, 0.04, -0.2],
    [0, 0.17, -0.42],
  ],
];
const mohawk = MOHAWK.map(
  ([from, to]): Part => ({
    shape: spike(onHead(PHYSIQUE, from), onHead(PHYSIQUE, to), 0.07),
    colour: ({ v }) => gradient([COLOURS.red, '#f06830', COLOURS.ochre], v),
    skin: 'head',
    finish: 'hair',
  }),
);

export default {
  bones: brockBones(PHYSIQUE),
  parts: [
    ...brockBody(PHYSIQUE, 'bare'),
    ...kilt(PHYSIQUE, 0.32, COLOURS.red),
    ...[mohawk, armour, plasters, club, shield].flat(),
    ...eliteCrown({ scale: 0.17, turn: [6, 0, 0], at: onHead(PHYSIQUE, [0, 0.19, 0.02]) }, 'head'),
  ],
  expressions,
  pictures: { weave, planks, device },
  detailTriangles: [1300, 560, 300],
  clips,
} satisfies Recipe;
