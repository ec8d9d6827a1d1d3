import { Vector3 } from 'three';
import { lerp, radians, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  add,
  ball,
  box,
  flip,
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
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
  type Vertex,
  type Weights,
} from '../kit/index.ts';
import { COAT, COAT_HEM, GEM, GOLD, LEATHER, LEATHER_DARK, LINING, SCARF, SCARF_TIP } from './palette.ts';
import { SCARF_TAILS } from './skeleton.ts';
import { onTorso } from './torso.ts';

const WAIST_Y = 0.975;
/** Each half of the skirt runs between these angles from the front, so it is open before and split behind. */
const SKIRT_DEGREES = { front: 26, back: 179 };

function skirt(insetMetres: number): Shape {
  return grid(12, 6, (u, v) => {
    const drop = 1 - v;
    const length = keyed(u, [
      [0, 0.22],
      [0.35, 0.36],
      [0.78, 0.5],
      [1, 0.42],
    ]);
    const angle = radians(lerp(SKIRT_DEGREES.front + 12 * drop, SKIRT_DEGREES.back - 6 * drop, u));
    const pleat = Math.sin(u * TAU * 3) * 0.009 * drop;
    const radius = 0.112 + (drop * length) ** 0.6 * 0.22 + pleat - insetMetres;
    return [Math.sin(angle) * radius * 1.05, WAIST_Y - drop * length, Math.cos(angle) * radius * 0.88];
  });
}

/** The front rides on the thigh; the side and the back swing. */
function skirtWeights({ name }: Side, { u, v }: Vertex): Weights {
  const free = smoothstep(1, 0.7, v);
  const [front, back, low] = [smoothstep(0.42, 0.08, u), smoothstep(0.45, 0.85, u), smoothstep(0.65, 0.3, v)];
  const flank = (1 - front - back) * 0.6;
  return {
    hips: 1 - free + free * front * 0.15,
    [`thigh${name}`]: free * (front * 0.85 + (1 - front - back) * 0.4),
    [`coatSide${name}0`]: free * flank * (1 - low),
    [`coatSide${name}1`]: free * flank * low,
    [`coatBack${name}0`]: free * back * (1 - low),
    [`coatBack${name}1`]: free * back * low,
  };
}

export const COAT_TRIM = [
  path('M-250 -270 V244 H250 V-270', { stroke: GOLD, width: 30 }),
  path('M-218 -270 V208 H218 V-270', { stroke: GOLD, width: 6 }),
  ...[-150, -50, 50, 150].map((x) => path(`M${x} 110 l20 40 l-20 40 l-20 -40Z`, { fill: GOLD })),
].join('');

function coatHalf(side: Side): Part[] {
  const skin = (vertex: Vertex): Weights => skirtWeights(side, vertex);
  return [
    {
      shape: shapeOnSide(side, skirt(0)),
      colour: ({ v }) => gradient([COAT_HEM, COAT], v * 1.2),
      skin,
      paint: { picture: 'coatTrim' },
    },
    { shape: shapeOnSide(side, flip(skirt(0.006))), colour: LINING, skin, outline: 0 },
  ];
}

function ring(points: number, pointAt: (round: number) => Point): Point[] {
  return Array.from({ length: points }, (_, index) => pointAt(index / points));
}

const fromSpine = ({ x, z }: Vector3): Vector3 => new Vector3(x, 0, z);

const sash = grid(16, 4, (u, _v, row) => {
  const [y, out] = [
    [0.965, 0.012],
    [0.985, 0.022],
    [1.012, 0.015],
    [1.04, 0.019],
    [1.055, 0],
  ][row];
  return onTorso(u, y + 0.005 * Math.sin(u * TAU + row), out);
});
const belt = loft(
  ring(10, (round) => [
    Math.sin(round * TAU) * 0.138,
    0.958 - Math.sin(round * TAU) * 0.018,
    Math.cos(round * TAU) * 0.113,
  ]),
  {
    radius: 0.019,
    sides: 4,
    segments: 16,
    flatten: 0.45,
    up: fromSpine,
    closed: true,
  },
);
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
const baldric = loft(
  [
    [0.625, 1.3],
    [0.54, 1.215],
    [0.44, 1.12],
    [0.3, 1.06],
    [0.12, 1.09],
    [0.97, 1.19],
    [0.86, 1.3],
    [0.75, 1.322],
  ].map(([round, y]) => onTorso(1 - round, y, 0.005)),
  {
    radius: 0.015,
    sides: 4,
    segments: 20,
    flatten: 0.35,
    up: (position) => position.sub(new Vector3(0, 1.17, 0)),
    closed: true,
  },
);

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
    skin: Array.from({ length: bones }, (_, link) => `${name}${link}`),
    falloff: 3,
    outline: 0.7,
    paint: { picture: 'scarfTrim' },
  };
}

export const CLOTHES: Part[] = [
  ...SIDES.flatMap(coatHalf),
  { shape: sash, colour: SCARF, skin: ['hips', 'spine'], falloff: 4 },
  { shape: merge(belt, pouch(box([0, 0, 0], [0.04, 0.04, 0.022], 0.012))), colour: LEATHER, skin: 'hips' },
  {
    shape: pouch(box([0, 0.022, 0.004], [0.043, 0.022, 0.024], 0.008)),
    colour: LEATHER_DARK,
    skin: 'hips',
    outline: 0.5,
  },
  { shape: buckle, colour: GOLD, skin: 'hips', finish: 'metal', outline: 0.6 },
  { shape: baldric, colour: LEATHER, skin: ['spine', 'chest'], falloff: 4, outline: 0.5 },
  { shape: merge(...scarfWraps, ball([0.068, 1.343, -0.078], 0.036, 7)), colour: SCARF, skin: 'chest' },
  { shape: ball(BROOCH, [0.022, 0.022, 0.012], 8), colour: GOLD, skin: 'chest', finish: 'metal', outline: 0.6 },
  { shape: ball(add(BROOCH, [0.002, 0, 0.009]), 0.012, 6), colour: GEM, skin: 'chest', finish: 'glow', outline: 0 },
  ...SCARF_TAILS.map(scarfTail),
];
