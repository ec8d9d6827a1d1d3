import { CatmullRomCurve3 } from 'three';
import { lerp, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  gradient,
  grid,
  lathe,
  merge,
  moved,
  type Part,
  type Profile,
  path,
  SIDES,
  shapeOnSide,
  vector,
} from '../kit/index.ts';
import {
  ARMPIT,
  type ArmPart,
  BARE_ELBOW,
  BRACER,
  band,
  CALF,
  dressArm,
  fist,
  footwear,
  trousers,
} from '../person/limbs.ts';
import { mantle } from '../person/mantle.ts';
import { ANKLE, ELBOW, KNEE, linksOf, WRIST } from '../person/skeleton.ts';
import { BELT, BROAD, sash, torso } from '../person/torso.ts';
import { AMBER, AZURE, NAVY, SILVER, SKIN, TEAL, TEAL_DARK, WATER, WHITE } from './palette.ts';
import { WING } from './skeleton.ts';

/** Open to the sash in front, with a wave along its foot. */
const LAPEL = 'M-270 110 C-230 20 -200 -100 -196 -270';
export const JERKIN = [
  path(`${LAPEL} H270 V270 H-270Z`, { fill: NAVY }),
  path(LAPEL, { stroke: AZURE, width: 16 }),
  path(
    'M-200 96 q30 -60 60 -20 q-26 6 -10 30 q50 10 70 -30 q30 -36 50 0 q-26 6 -10 30 q50 10 70 -30 q30 -36 50 0 q-26 6 -10 30 q50 10 70 -30 q30 -36 50 0',
    { stroke: TEAL, width: 10 },
  ),
].join('');

/** Rows of feathers, and a white tip to each of the longest. */
export const PLUMAGE = [
  ...[-170, 0, 170].map((x) => path(`M${x - 86} 196 L${x} 150 L${x + 86} 196 V270 H${x - 86}Z`, { fill: WHITE })),
  path('M-85 -60 V256 M85 -60 V256', { stroke: TEAL_DARK, width: 9, opacity: 0.55 }),
  ...[-40, -130].flatMap((y, row) =>
    [-255, -85, 85, 255].map((x) =>
      moved(
        `translate(${x + row * 85} ${y})`,
        path('M-85 -130 V0 Q-70 44 0 66 Q70 44 85 0 V-130', {
          fill: row ? TEAL_DARK : '#0e6f94',
          stroke: AZURE,
          width: 7,
        }),
      ),
    ),
  ),
].join('');

const WING_FEATHERS = 3;
const wingCurve = new CatmullRomCurve3(WING.map(vector));
/** It curves round him, and its outermost feather is the longest. */
const wing = grid(WING_FEATHERS * 2, 10, (u, v, _row, column) => {
  const length = lerp(1, 0.8, u) - (column % 2 === 0 ? 0.1 : 0);
  const along = (1 - v) * lerp(1, length, smoothstep(0.8, 0, v));
  const across = (0.5 - u) * 2;
  const point = wingCurve.getPoint(along);
  point.x += across * lerp(0.08, 0.145, smoothstep(0, 0.7, along));
  point.z += across * 0.035 + across * across * 0.028;
  return point;
});

const BAGGY: Profile = [
  [-0.3, 0.045],
  [-0.24, 0.068],
  [-0.1, 0.08],
  [0.05, 0.08],
  [0.25, 0.08],
  [0.5, 0.081],
  [0.75, 0.079],
  [0.95, 0.073],
  [1.1, 0.04],
];

const upperArm = lathe(
  ARMPIT,
  ELBOW,
  [
    [-0.18, 0],
    [-0.1, 0.034],
    [0.05, 0.047],
    [0.3, 0.043],
    [0.55, 0.043],
    [0.8, 0.035],
  ],
  { sides: 8 },
);

const ARM: ArmPart[] = [
  { shape: upperArm, colour: SKIN, on: 'shoulder', finish: 'skin' },
  { shape: band(ARMPIT, ELBOW, 0.6, 0.7, 0.046), colour: SILVER, on: 'upper', finish: 'metal', outline: 0.6 },
  { shape: BARE_ELBOW, colour: SKIN, on: 'elbow', finish: 'skin' },
  { shape: BRACER, colour: TEAL_DARK, on: 'lower' },
  { shape: band(ELBOW, WRIST, 0.27, 0.37, 0.048), colour: WHITE, on: 'lower', outline: 0.6 },
  ...fist(NAVY, SKIN),
];

/** High, and open at the throat. */
const collar = grid(12, 2, (u, v) => {
  const angle = lerp(0.07, 0.93, u) * TAU;
  const radius = 0.062 + v * v * 0.03;
  return [Math.sin(angle) * radius, 1.33 + v * (0.075 - 0.015 * Math.cos(angle)), Math.cos(angle) * radius - 0.01];
});

/** The sash's end, which hangs over his left thigh. */
const sashEnd = grid(2, 4, (u, v, row, column) => [
  0.075 + (u - 0.5) * lerp(0.11, 0.06, v) + (1 - v) * 0.02,
  lerp(0.66, 0.99, v) - (row === 0 && column === 1 ? 0.05 : 0),
  0.1 + 0.014 * Math.sin(v * Math.PI) - (u - 0.2) ** 2 * 0.035,
]);

export const CLOTHES: Part[] = [
  torso(BROAD, SKIN, 'jerkin'),
  ...trousers(WHITE, BAGGY),
  ...footwear(NAVY, SILVER, [
    { shape: CALF, colour: ({ v }) => gradient([NAVY, TEAL_DARK], v) },
    {
      shape: merge(band(ANKLE, KNEE, 0.66, 0.76, 0.06), band(ANKLE, KNEE, 0.1, 0.16, 0.045)),
      colour: TEAL,
      outline: 0.6,
    },
  ]),
  ...SIDES.flatMap((side) => dressArm(side, ARM)),
  { shape: sash(BROAD), colour: AMBER, skin: ['hips', 'spine'], falloff: 4 },
  {
    shape: sashEnd,
    colour: ({ v }) => gradient(['#ffd070', AMBER], v * 1.5),
    skin: ({ v }) => ({ hips: v * v, thighL: 1 - v * v }),
    outline: 0.7,
  },
  { shape: BELT, colour: NAVY, skin: 'hips' },
  { shape: collar, colour: WHITE, skin: 'chest', outline: 0.7 },
  mantle(
    { points: 8, hem: [0.66, 0.9], gap: 0.07 },
    { colour: ({ v }) => gradient([AZURE, TEAL, TEAL_DARK], v * 1.7) },
  ),
  {
    shape: ball([0, 1.3, 0.082], [0.018, 0.024, 0.012], 6),
    colour: WATER,
    skin: 'chest',
    finish: 'glow',
    outline: 0.5,
  },
  ...SIDES.map(
    (side): Part => ({
      shape: shapeOnSide(side, wing),
      colour: ({ v }) => gradient([AZURE, TEAL, TEAL_DARK], v * 1.15),
      skin: linksOf(`wing${side.name}`, WING.length - 1),
      falloff: 4,
      outline: 0.8,
      paint: { picture: 'plumage' },
    }),
  ),
];
