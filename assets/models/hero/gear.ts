import { ELEMENT_COLOURS, ELEMENTS } from '../../../src/content/elements.ts';
import {
  add,
  ball,
  faceted,
  fromFront,
  grid,
  loft,
  merge,
  moved,
  oval,
  type Part,
  type Profile,
  path,
  place,
  type Shape,
  SIDES,
} from '../kit/index.ts';
import { carried, type GearPart, turned } from '../person/gear.ts';
import { COAT, COAT_DARK, GEM, GOLD, LEATHER, LEATHER_DARK, SHIRT, STEEL, STEEL_DARK, TROUSERS } from './palette.ts';
import { SHIELD_HELD, SWORD_HELD, SWORD_METRES, SWORD_STOWED } from './skeleton.ts';

const BLADE: Profile = [
  [0.08, 0.03],
  [0.15, 0.043],
  [0.23, 0.033],
  [0.8, 0.042],
  [SWORD_METRES, 0],
];

/** Over its width. A true blade would vanish whenever it was seen edge-on. */
const BLADE_THICKNESS = 0.4;

/** One bevel of the blade, from the middle to an edge, so that each can have a colour of its own. */
function bevel(edge: number, face: number): Shape {
  const shape = grid(1, BLADE.length - 1, (u, _v, row) => {
    const [along, halfWidth] = BLADE[row];
    return [(1 - u) * halfWidth, u * halfWidth * BLADE_THICKNESS, along];
  });
  return place(shape, { scale: [edge, face, 1] });
}

const quillons = SIDES.map(({ sign }) =>
  loft(
    [
      [0, 0, 0.075],
      [sign * 0.06, 0, 0.068],
      [sign * 0.12, 0, 0.125],
    ],
    { radius: (v) => 0.023 * (1 - v * v), sides: 4, segments: 5, up: [0, 1, 0] },
  ),
);

const sword: GearPart[] = [
  {
    shape: turned(
      [
        [-0.1, 0.013],
        [0.07, 0.014],
      ],
      6,
    ),
    colour: TROUSERS,
  },
  {
    shape: merge(ball([0, 0, -0.108], [0.022, 0.019, 0.026], 6), ...quillons),
    colour: GOLD,
    finish: 'metal',
    outline: 0.8,
  },
  { shape: ball([0, 0, 0.082], [0.019, 0.029, 0.026], 6), colour: GEM, finish: 'glow', tinted: true, outline: 0.4 },
  { shape: merge(bevel(1, 1), bevel(-1, -1)), colour: STEEL, finish: 'blade', tinted: true, outline: 0 },
  { shape: merge(bevel(-1, 1), bevel(1, -1)), colour: STEEL_DARK, finish: 'blade', tinted: true, outline: 0 },
  // Flat bevels would tear the outline apart, so a smooth core just inside them carries it.
  {
    shape: place(turned(BLADE, 4, BLADE_THICKNESS), { scale: [0.97, 0.94, 1] }),
    colour: STEEL_DARK,
    finish: 'blade',
    tinted: true,
  },
  {
    shape: faceted(
      turned(
        [
          [0.1, 0.008],
          [0.16, 0.0105],
          [0.7, 0.0095],
          [0.78, 0.006],
        ],
        4,
        1.9,
      ),
    ),
    colour: GEM,
    finish: 'glow',
    tinted: true,
    outline: 0,
  },
];

const scabbard: GearPart[] = [
  {
    shape: turned(
      [
        [0.12, 0.052],
        [0.5, 0.049],
        [0.86, 0.05],
      ],
      6,
      0.5,
    ),
    colour: LEATHER,
  },
  {
    shape: merge(
      turned(
        [
          [0.11, 0.02],
          [0.11, 0.058],
          [0.18, 0.057],
          [0.185, 0.045],
        ],
        6,
        0.52,
      ),
      turned(
        [
          [0.7, 0.045],
          [0.705, 0.055],
          [0.73, 0.055],
          [0.735, 0.045],
        ],
        6,
        0.52,
      ),
      turned(
        [
          [0.84, 0.045],
          [0.845, 0.057],
          [0.92, 0.042],
          [1.01, 0],
        ],
        6,
        0.52,
      ),
    ),
    colour: GOLD,
    finish: 'metal',
    outline: 0.8,
  },
];

const SHIELD_RADIUS = 0.205;
const SHIELD_SIDES = 20;

const PLANKS = '#b07c48';
const onShield = fromFront(add(SHIELD_HELD, [0, 0, -0.1]), SHIELD_RADIUS * 2.1);

/** The side that the player sees in battle: planks, two straps and a riveted band. */
export const SHIELD_BACK = [
  path('M-250 -120 H250 M-250 -40 H250 M-250 40 H250 M-250 120 H250', { stroke: LEATHER, width: 7 }),
  path('M-80 -130 V130 M80 -130 V130', { stroke: LEATHER_DARK, width: 40 }),
  oval(0, 0, 208, 208, { stroke: COAT, width: 48 }),
  ...Array.from({ length: 10 }, (_, index) => moved(`rotate(${index * 36})`, oval(0, 203, 9, 9, { fill: GOLD }))),
].join('');

/** A flower of five petals, one for each element. */
export const SHIELD_EMBLEM = [
  oval(0, 0, 200, 200, { stroke: GOLD, width: 7 }),
  ...ELEMENTS.map((element, index) =>
    moved(
      `rotate(${index * 72})`,
      path('M0 -20 C-84 -76 -58 -150 0 -206 C58 -150 84 -76 0 -20Z', { fill: SHIRT, stroke: GOLD, width: 11 }),
      path('M0 -76 L-24 -116 L0 -166 L24 -116Z', { fill: ELEMENT_COLOURS[element], stroke: COAT_DARK, width: 4 }),
      moved('rotate(36)', path('M0 -140 l-12 20 l12 22 l12 -22Z', { fill: GOLD })),
    ),
  ),
].join('');

const shield: GearPart[] = [
  {
    shape: turned(
      [
        [0.008, SHIELD_RADIUS - 0.015],
        [0.032, 0.13],
        [0.045, 0.06],
        [0.048, 0],
      ],
      SHIELD_SIDES,
    ),
    colour: COAT,
    outline: 0,
    paint: { picture: 'shieldEmblem', projection: onShield },
  },
  {
    shape: merge(
      turned(
        [
          [-0.01, SHIELD_RADIUS - 0.02],
          [-0.006, SHIELD_RADIUS],
          [0.016, SHIELD_RADIUS - 0.003],
          [0.016, SHIELD_RADIUS - 0.024],
        ],
        SHIELD_SIDES,
      ),
      turned(
        [
          [0.04, 0.043],
          [0.058, 0.036],
          [0.06, 0.02],
        ],
        10,
      ),
    ),
    colour: GOLD,
    finish: 'metal',
  },
  { shape: ball([0, 0, 0.057], [0.025, 0.025, 0.016], 8), colour: GEM, finish: 'glow', tinted: true, outline: 0 },
  {
    shape: turned(
      [
        [0.005, 0],
        [-0.008, SHIELD_RADIUS - 0.015],
      ],
      SHIELD_SIDES,
    ),
    colour: PLANKS,
    outline: 0,
    paint: { picture: 'shieldBack', projection: onShield },
  },
];

export const GEAR: Part[] = [
  ...carried(sword, 'sword', SWORD_HELD),
  ...carried(shield, 'shield', SHIELD_HELD),
  ...carried(scabbard, 'swordStowed', SWORD_STOWED),
];
