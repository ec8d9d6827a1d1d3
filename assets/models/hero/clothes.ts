import { lerp, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  add,
  ball,
  box,
  gradient,
  grid,
  keyed,
  lathe,
  loft,
  merge,
  type Part,
  type Point,
  path,
  place,
  ring,
  type Shape,
} from '../kit/index.ts';
import { linksOf } from '../person/skeleton.ts';
import { type Cut, skirt } from '../person/skirt.ts';
import { BELT, baldric, SLENDER, sash } from '../person/torso.ts';
import { COAT, COAT_HEM, GEM, GOLD, LEATHER, LEATHER_DARK, LINING, SCARF, SCARF_TIP } from './palette.ts';
import { SCARF_TAILS } from './skeleton.ts';

/** Open before and split behind. */
const COAT_TAILS: Cut = {
  waistDegrees: [26, 179],
  hemDegrees: [38, 173],
  lengthMetres: (u) =>
    keyed(u, [
      [0, 0.22],
      [0.35, 0.36],
      [0.78, 0.5],
      [1, 0.42],
    ]),
  flare: 0.22,
};

export const COAT_TRIM = [
  path('M-250 -270 V244 H250 V-270', { stroke: GOLD, width: 30 }),
  path('M-218 -270 V208 H218 V-270', { stroke: GOLD, width: 6 }),
  ...[-150, -50, 50, 150].map((x) => path(`M${x} 110 l20 40 l-20 40 l-20 -40Z`, { fill: GOLD })),
].join('');

const buckle = lathe(
  [0, 0.958, 0.112],
  [0, 0.958, 0.13],
  [
    [0, 0.03],
    [0.8, 0.028],
    [1, 0.019],
    [0.5, 0.014],
    [0.9, 0],
  ],
  { sides: 8 },
);
const pouch = (shape: Shape): Shape => place(shape, { at: [-0.15, 0.925, -0.05], turn: [-14, -112, 0] });

/** Two turns round the neck, the lower one drooping in front. */
const scarfWraps = [
  { y: 1.322, radius: 0.086, droop: 0.026, thickness: 0.032 },
  { y: 1.36, radius: 0.063, droop: 0.016, thickness: 0.025 },
].map(({ y, radius, droop, thickness }, turn) =>
  loft(
    ring(8, (round) => [
      Math.sin(round * TAU) * radius * 1.08,
      y - Math.cos(round * TAU + turn - 0.4) * droop,
      Math.cos(round * TAU) * radius - 0.004,
    ]),
    {
      radius: thickness,
      sides: 6,
      segments: 14,
      up: [0, 1, 0],
      closed: true,
    },
  ),
);
const BROOCH: Point = [0.052, 1.296, 0.1];

export const SCARF_TRIM = [
  path(
    'M-90 256 C-60 100 -120 -60 -70 -256 H-10 C-50 -60 10 100 -50 256Z M120 256 C150 120 90 0 150 -256 H190 C140 0 190 120 140 256Z',
    { fill: '#a01c30', opacity: 0.35 },
  ),
  path('M-270 -206 H270', { stroke: '#ffe0a0', width: 16 }),
  path('M-270 -180 H270', { stroke: '#ffe0a0', width: 6 }),
].join('');

/** A swallow-tailed ribbon, folded and twisted along its length so that it is never seen edge-on all at once. */
function scarfTail({ name, from, turn, metres, bones }: (typeof SCARF_TAILS)[number], index: number): Part {
  const shape = grid(4, bones * 3, (u, v) => {
    const across = (u - 0.5) * lerp(0.065, 0.195, smoothstep(0, 0.55, v));
    const fold = Math.cos(u * TAU + v * 4) * 0.013;
    const twist = 1.05 + 0.4 * Math.sin(v * 5 + index * 2.5);
    const [cos, sin] = [Math.cos(twist), Math.sin(twist)];
    return [across * cos - fold * sin, across * sin + fold * cos, -v * metres * (0.9 + Math.abs(u - 0.5) * 0.24)];
  });
  return {
    shape: place(shape, { turn, at: from }),
    colour: ({ v }) => gradient([SCARF, SCARF_TIP], v * v),
    skin: linksOf(name, bones),
    falloff: 3,
    outline: 0.7,
    paint: { picture: 'scarfTrim' },
  };
}

export const CLOTHES: Part[] = [
  ...skirt(
    COAT_TAILS,
    { colour: ({ v }) => gradient([COAT_HEM, COAT], v * 1.2), paint: { picture: 'coatTrim' } },
    LINING,
  ),
  { shape: sash(SLENDER), colour: SCARF, skin: ['hips', 'spine'], falloff: 4 },
  { shape: merge(BELT, pouch(box([0, 0, 0], [0.04, 0.04, 0.022], 0.012))), colour: LEATHER, skin: 'hips' },
  {
    shape: pouch(box([0, 0.022, 0.004], [0.043, 0.022, 0.024], 0.008)),
    colour: LEATHER_DARK,
    skin: 'hips',
    outline: 0.5,
  },
  { shape: buckle, colour: GOLD, skin: 'hips', finish: 'metal', outline: 0.6 },
  { shape: baldric(SLENDER), colour: LEATHER, skin: ['spine', 'chest'], falloff: 4, outline: 0.5 },
  { shape: merge(...scarfWraps, ball([0.068, 1.343, -0.078], 0.036, 7)), colour: SCARF, skin: 'chest' },
  { shape: ball(BROOCH, [0.022, 0.022, 0.012], 8), colour: GOLD, skin: 'chest', finish: 'metal', outline: 0.6 },
  { shape: ball(add(BROOCH, [0.002, 0, 0.009]), 0.012, 6), colour: GEM, skin: 'chest', finish: 'glow', outline: 0 },
  ...SCARF_TAILS.map(scarfTail),
];
