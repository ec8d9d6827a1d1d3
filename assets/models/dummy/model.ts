import { smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  ball,
  bone,
  box,
  type Clip,
  fromFront,
  gradient,
  lathe,
  loft,
  onSide,
  type Part,
  type Point,
  type Profile,
  place,
  type Recipe,
  ring,
  SIDES,
  tube,
  vector,
  warp,
  wave,
} from '../kit/index.ts';
import { expressions, RED, target } from './pictures.ts';

const WOOD = '#a06c3e';
const DARK_WOOD = '#7a4e2e';
const SACK = ['#cfa468', '#ecd09a'];
const ROPE = '#8c5a34';
const ARM_HEIGHT = 1.1;

const bones = [
  bone('base', null, [0, 0, 0], [0, 0.1, 0]),
  bone('post', 'base', [0, 0.1, 0], [0, 0.6, 0]),
  bone('body', 'post', [0, 0.6, 0], [0, 1.2, 0]),
  bone('head', 'body', [0, 1.22, 0], [0, 1.6, 0]),
  bone('hat', 'head', [0, 1.55, 0], [0, 1.7, 0]),
  bone('arms', 'body', [0, ARM_HEIGHT, 0], [0.5, ARM_HEIGHT, 0]),
];

const rod = (radius: number): Profile => [
  [0, 0],
  [0, radius * 0.8],
  [0.02, radius],
  [0.98, radius],
  [1, radius * 0.8],
  [1, 0],
];

const stand: Part[] = [
  ...[45, -45].map((yaw): Part => {
    const shape = place(box([0, 0.05, 0], [0.4, 0.05 + yaw / 9000, 0.07], 0.015), { turn: [0, yaw, 0] });
    return { shape, colour: DARK_WOOD, skin: 'base' };
  }),
  {
    shape: lathe(
      [0, 0.08, 0],
      [0, 0.22, 0],
      [
        [0, 0.12],
        [0.8, 0.095],
        [1, 0.05],
      ],
      { sides: 8 },
    ),
    colour: '#6c7488',
    skin: 'base',
    finish: 'metal',
  },
  {
    shape: tube([0, 0.1, 0], [0, 0.7, 0], 8, 0.06, 0.055),
    colour: WOOD,
    skin: 'post',
  },
  { shape: lathe([-0.56, ARM_HEIGHT, 0], [0.56, ARM_HEIGHT, 0], rod(0.04), { sides: 6 }), colour: WOOD, skin: 'arms' },
];

/** A sheaf that fans out from a knot, ragged at its end. */
function straw(from: Point, to: Point, radius: number, skin: string): Part {
  const sheaf = lathe(
    from,
    to,
    [
      [0, radius * 0.45],
      [0.55, radius * 0.85],
      [1, radius],
      [0.6, 0],
    ],
    { sides: 16 },
  );
  const axis = vector(to).sub(vector(from));
  const shape = warp(sheaf, ({ position, u, v }) => {
    const stalk = Math.round(u * 16) % 16;
    const length = stalk % 2 === 0 ? 0.14 * Math.sin(stalk * 2.3) : -0.42;
    return v > 0.5 && v < 0.9 ? position.clone().addScaledVector(axis, length) : position;
  });
  const colour: Part['colour'] = ({ u, v }) =>
    gradient(['#c8902c', '#f4c84e', '#ffe890'], v * 1.3 - (Math.round(u * 16) % 2) * 0.35);
  return { shape, colour, skin, finish: 'hair', outline: 0.7 };
}

function cord(height: number, radius: number, thickness: number, colour: string, skin: string): Part {
  const points = ring(8, (round) => [Math.sin(round * TAU) * radius, height, Math.cos(round * TAU) * radius * 0.9]);
  return {
    shape: loft(points, { radius: thickness, sides: 5, segments: 12, closed: true, up: [0, 1, 0] }),
    colour,
    skin,
    outline: 0.7,
  };
}

const BODY_RINGS: Profile = [
  [0, 0.14],
  [0.1, 0.215],
  [0.3, 0.275],
  [0.55, 0.295],
  [0.78, 0.27],
  [0.93, 0.18],
  [1, 0.07],
];
const stuffing: Part[] = [
  {
    shape: lathe([0, 0.62, 0], [0, 1.24, 0], BODY_RINGS, { sides: 16, flatten: 0.86 }),
    colour: ({ v }) => gradient(SACK, v * 1.5),
    skin: 'body',
    finish: 'skin',
    paint: { picture: 'target', projection: (vertex) => ({ ...fromFront([0, 0.93, 0], 0.6)(vertex), shown: 1 }) },
  },
  {
    shape: ball([0, 1.41, 0], [0.225, 0.2, 0.205], 14),
    colour: ({ position }) => gradient(SACK, smoothstep(1.15, 1.4, position.y)),
    skin: 'head',
    finish: 'face',
    paint: { picture: 'face', projection: fromFront([0, 1.4, 0.02], 0.44) },
  },
  straw([0, 0.66, 0], [0, 0.4, 0], 0.27, 'body'),
  ...SIDES.map((side) =>
    straw(onSide(side, [0.24, ARM_HEIGHT, 0]), onSide(side, [0.48, ARM_HEIGHT, 0]), 0.125, 'arms'),
  ),
  cord(0.635, 0.155, 0.028, ROPE, 'body'),
  cord(1.225, 0.125, 0.042, RED, 'body'),
  ...[0.1, 0.22].map((spread): Part => {
    const shape = loft(
      [
        [0.1, 1.22, -0.08],
        [0.13 + spread / 2, 1.2, -0.2],
        [0.12 + spread, 1 + spread / 2, -0.27],
      ],
      {
        radius: (v) => 0.05 * Math.sin(Math.PI * v ** 1.5),
        sides: 4,
        segments: 4,
        flatten: 0.3,
        up: [0, 1, -1],
      },
    );
    return { shape, colour: RED, skin: 'body' };
  }),
];

const POT_RINGS: Profile = [
  [0.1, 0],
  [0, 0.215],
  [0.12, 0.225],
  [0.2, 0.185],
  [0.85, 0.16],
  [1, 0.125],
  [1, 0],
];
const askew = { turn: [-12, 0, 12], at: [-0.025, 1.53, -0.025] } as const;
/** A saucepan for a helmet, a lid for a shield, and a wooden sword. */
const gear: Part[] = [
  {
    shape: place(lathe([0, 0, 0], [0, 0.16, 0], POT_RINGS, { sides: 14 }), askew),
    colour: '#8f9cb4',
    skin: 'hat',
    finish: 'metal',
  },
  { shape: place(box([-0.3, 0.05, 0], [0.13, 0.014, 0.028]), askew), colour: DARK_WOOD, skin: 'hat' },
  {
    shape: lathe(
      [0.55, 1.06, 0.05],
      [0.58, 1.06, 0.12],
      [
        [0, 0],
        [0, 0.19],
        [0.5, 0.19],
        [0.6, 0.155],
        [0.9, 0.06],
        [1, 0],
      ],
      { sides: 12 },
    ),
    colour: ({ v }) => (v < 0.5 ? '#eab850' : '#3f6fb8'),
    skin: 'arms',
  },
  { shape: ball([0.58, 1.06, 0.12], 0.045, 6), colour: '#eab850', skin: 'arms', finish: 'metal' },
  ...[
    lathe(
      [0, -0.1, 0],
      [0, 0.52, 0],
      [
        [0, 0],
        [0, 0.026],
        [0.28, 0.026],
        [0.3, 0.055],
        [0.86, 0.055],
        [1, 0],
      ],
      { sides: 4, flatten: 0.5 },
    ),
    box([0, 0.08, 0], [0.095, 0.02, 0.03]),
  ].map(
    (shape, index): Part => ({
      shape: place(shape, { turn: [14, 0, 12], at: [-0.55, ARM_HEIGHT, 0.04] }),
      colour: index === 0 ? '#d9aa6a' : DARK_WOOD,
      skin: 'arms',
    }),
  ),
];

/** Each piece swings a little later than the one below it. */
function swaying(seconds: number, swings: number, degrees: (phase: number) => number): Clip {
  return {
    seconds,
    pose(pose, phase) {
      const swing = (delay: number): number => -degrees(phase) * wave(phase, swings, delay);
      pose.turn('post', [swing(-0.08) * 0.7, 0, swing(0.17) * 0.45]);
      pose.turn('body', [swing(0) * 0.6, swing(0.1) * 1.4, 0]).stretch('body', 1 + swing(0) * 0.004);
      pose.turn('head', [swing(0.16), 0, swing(0.3) * 0.6]);
      pose.turn('arms', [swing(0.2) * 1.5, 0, swing(0.25) * 0.5]);
      pose.turn('hat', [swing(0.3) * 0.7, 0, 0]).move('hat', [0, swing(0.2) ** 2 * 0.0005, 0]);
    },
  };
}

export default {
  bones,
  parts: [...stand, ...stuffing, ...gear],
  expressions,
  pictures: { target },
  detailTriangles: [650, 260],
  clips: {
    idle: { ...swaying(3.6, 1, () => 1.3), loop: true, frames: 16 },
    hit: { ...swaying(1.3, 3.5, (phase) => 22 * (1 - phase) ** 1.8), frames: 48 },
  },
} satisfies Recipe;
