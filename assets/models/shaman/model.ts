import { radians, TAU } from '../../../src/core/maths.ts';
import { brockBody, COLOURS, feather, spike, trunkWeights } from '../kit/brock/body.ts';
import { drape, kilt, weave } from '../kit/brock/clothes.ts';
import { brockBones, onHead } from '../kit/brock/physique.ts';
import {
  add,
  ball,
  bone,
  fromFront,
  gradient,
  grid,
  loft,
  onSide,
  type Part,
  type Point,
  type Recipe,
  ring,
  SIDES,
} from '../kit/index.ts';
import { eliteCrown } from '../kit/regalia.ts';
import { clips } from './clips.ts';
import { expressions } from './faces.ts';
import { PHYSIQUE } from './physique.ts';

const MASK = { centre: onHead(PHYSIQUE, [0, 0.03, 0.16]), halfWidth: 0.31, halfHeight: 0.37, bulge: 0.15 };

/** A point on the mask, by its turn from the top and its share of the way to the rim. The chin is pointed. */
function onMask(turn: number, out: number): Point {
  const [x, y] = [Math.sin(turn * TAU) * out, Math.cos(turn * TAU) * out];
  const taper = 1 + Math.min(y, 0) * 0.3;
  return add(MASK.centre, [x * MASK.halfWidth * taper, y * MASK.halfHeight, MASK.bulge * (1 - out * out) - y * 0.04]);
}

const mask: Part[] = [
  {
    shape: grid(18, 4, (u, v) => onMask(-u, 1 - v)),
    colour: '#fff0d4',
    skin: 'head',
    finish: 'skin',
    outline: 0,
    paint: { picture: 'face', projection: fromFront(add(MASK.centre, [0, 0, -0.3]), 0.76), glows: true },
  },
  {
    shape: loft(
      ring(12, (round) => onMask(round, 1)),
      { radius: 0.032, sides: 4, segments: 18, closed: true },
    ),
    colour: COLOURS.red,
    skin: 'head',
    outline: 1.2,
  },
  {
    shape: spike(onMask(0.5, 0.12), add(onMask(0.5, 0.3), [0, 0, 0.17]), 0.055),
    colour: '#30203a',
    skin: 'head',
    finish: 'gloss',
  },
];

/** A fan of leaves in its element's colour, between shorter pale ones. */
const mane = [-80, -60, -40, -20, 0, 20, 40, 60, 80].map((degrees, index): Part => {
  const dyed = index % 2 === 0;
  const metres = (dyed ? 0.78 : 0.62) - Math.abs(degrees) * 0.0016;
  const along = (out: number, back: number): Point =>
    add(MASK.centre, [Math.sin(radians(degrees)) * out, Math.cos(radians(degrees)) * out, -back]);
  return {
    shape: feather(along(0.2, 0.06), along(metres, dyed ? 0.24 : 0.13), dyed ? 0.095 : 0.075),
    colour: ({ v }) => gradient(dyed ? ['#086068', '#18a8b0', '#50f0e0'] : [COLOURS.ochre, COLOURS.cream], v),
    tinted: dyed,
    skin: 'head',
    outline: 0.9,
  };
});

/** Two tiers of thatch. */
const cloak = [
  { top: 1.02, radius: 0.14, dropMetres: 0.28, flare: 2.6 },
  { top: 0.9, radius: 0.22, dropMetres: 0.36, flare: 1.62 },
].map(
  ({ top, radius, ...fall }): Part => ({
    shape: drape({ ...fall, top: [0, top, 0], radii: [radius, radius * 0.92], points: 11 }),
    colour: ({ v }) => gradient(['#ffd870', '#e0a040', '#a06428'], v),
    skin: trunkWeights(PHYSIQUE),
    finish: 'hair',
  }),
);

const fromGrip = (x: number, y: number, z: number): Point => add(onSide(SIDES[1], PHYSIQUE.paw), [x, y, z]);
const ORB = fromGrip(0, 1, 0);

/** A crook that curls round the floating orb. */
const STAFF_PATH = [
  [0, -0.66],
  [0.015, -0.2],
  [-0.015, 0.3],
  [0.02, 0.66],
  [-0.17, 0.83],
  [-0.22, 1.06],
  [-0.06, 1.24],
  [0.16, 1.17],
].map(([x, y]) => fromGrip(x, y, 0));

const staff: Part[] = [
  {
    shape: loft(STAFF_PATH, {
      radius: (v) => (v < 1 ? 0.026 + 0.022 * Math.sin(Math.PI * v ** 2.5) : 0),
      sides: 5,
      segments: 16,
    }),
    colour: ({ v }) => gradient(['#5a3420', '#8a5630', '#c08448'], v),
    skin: 'pawR',
  },
  { shape: ball(ORB, 0.125, 9), colour: '#80e8e0', skin: 'orb', finish: 'blade', tinted: true, outline: 1.5 },
  ...[0.1, 0.19].map(
    (out): Part => ({
      shape: feather(fromGrip(0.02, 0.68, 0.02), fromGrip(out, 0.28 + out, 0.04), 0.04),
      colour: COLOURS.red,
      skin: 'pawR',
      outline: 0.6,
    }),
  ),
];

export default {
  bones: [...brockBones(PHYSIQUE), bone('orb', 'pawR', ORB, add(ORB, [0, 0.1, 0]))],
  parts: [
    ...brockBody(PHYSIQUE, 'masked'),
    ...kilt(PHYSIQUE, 0.32, COLOURS.red),
    ...[mask, mane, cloak, staff].flat(),
    ...eliteCrown({ scale: 0.14, turn: [10, 0, 0], at: add(onMask(0, 0.92), [0, 0, 0.02]) }, 'head'),
  ],
  expressions,
  pictures: { weave },
  detailTriangles: [1200, 540, 300],
  clips,
} satisfies Recipe;
