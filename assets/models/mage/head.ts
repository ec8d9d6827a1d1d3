import { smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  bothSides,
  gradient,
  loft,
  merge,
  type Part,
  ring,
  SIDES,
  type Side,
  shapeOnSide,
  tube,
} from '../kit/index.ts';
import { braid, hair, lock, overSkull } from '../person/hair.ts';
import { EYE_LEVEL, head } from '../person/head.ts';
import { linksOf } from '../person/skeleton.ts';
import { HAT } from './hat.ts';
import { HAIR, MOSS, POLLEN, SKIN, SKIN_SHADOW } from './palette.ts';
import { BRAID } from './skeleton.ts';

/** Cut straight, and curling under. */
const FRINGE = [-52, -35, -18, 0, 18, 35, 52].map((round) =>
  lock(
    [
      overSkull(round * 0.8, 30, 0.134),
      overSkull(round, 54, 0.144),
      overSkull(round, 74, 0.142),
      overSkull(round * 0.94, 92 + Math.abs(round) * 0.08, 0.128),
    ],
    0.03,
    6,
  ),
);

/** A bob that cups her cheeks, and is gathered behind into the braids. */
const BOB = SIDES.flatMap(({ sign }) =>
  [
    [68, 58, 138],
    [86, 80, 140],
    [108, 116, 132],
    [132, 126, 128],
    [154, 134, 130],
    [172, 142, 132],
  ].map(([round, tipRound, down]) =>
    lock(
      [
        overSkull(sign * round, 50, 0.132),
        overSkull(sign * round, 84, 0.148),
        overSkull(sign * round, 112, 0.152),
        overSkull(sign * tipRound, down, 0.148),
      ],
      0.036,
      6,
    ),
  ),
);

const plait = braid(BRAID, 0.046, 3);

function braidOn(side: Side): Part[] {
  const skin = linksOf(`braid${side.name}`, BRAID.length - 1);
  return [
    {
      shape: shapeOnSide(side, plait.shape),
      colour: ({ position }) => gradient(HAIR, 0.4 + 0.55 * smoothstep(1.45, 0.95, position.y)),
      skin,
      falloff: 3,
      finish: 'hair',
      outline: 0.8,
    },
    {
      shape: shapeOnSide(side, ball(plait.tieAt, [0.034, 0.02, 0.034], 6)),
      colour: MOSS,
      skin,
      falloff: 3,
      outline: 0.6,
    },
  ];
}

const LENS_RADIUS = 0.042;
const lens = loft(
  ring(8, (round) => {
    const across = Math.cos(round * TAU) * LENS_RADIUS;
    return [0.055 + across, EYE_LEVEL - 0.004 + Math.sin(round * TAU) * LENS_RADIUS * 0.94, 0.123 - across * 0.3];
  }),
  { radius: 0.0028, sides: 3, segments: 16, closed: true },
);
const spectacles = merge(bothSides(lens), tube([-0.015, EYE_LEVEL, 0.136], [0.015, EYE_LEVEL, 0.136], 3, 0.0028));

export const HEAD: Part[] = [
  ...head('round', SKIN, SKIN_SHADOW),
  ...hair(HAIR, [...FRINGE, ...BOB]),
  ...SIDES.flatMap(braidOn),
  { shape: spectacles, colour: POLLEN, skin: 'head', finish: 'metal', outline: 0.25 },
  ...HAT,
];
