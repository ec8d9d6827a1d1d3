import {
  ball,
  bone,
  box,
  type Clip,
  easeIn,
  easeOut,
  flip,
  grid,
  keepWhere,
  keyed,
  lathe,
  merge,
  oval,
  type Part,
  type Point,
  type Projection,
  path,
  place,
  pulse,
  type Recipe,
  type Shape,
  SIDES,
  wave,
} from '../kit/index.ts';
import { plankSeams, woodGrain } from '../kit/timber.ts';

const WOOD = '#b0672f';
const LINING = '#6a1f34';
const GOLD = '#f2be4c';
/** Half the width and depth, the height of the rim, and the rise of the lid above it. */
const SIZE = { x: 0.47, z: 0.32, rim: 0.42, rise: 0.27 };
const WALL = 0.035;
const STRAP_X = 0.29;

const bones = [
  bone('box', null, [0, 0, 0], [0, SIZE.rim, 0]),
  bone('lid', 'box', [0, SIZE.rim, -SIZE.z], [0, SIZE.rim, SIZE.z]),
  bone('hoard', 'box', [0, 0.1, 0], [0, SIZE.rim, 0]),
];

const sidesAndEnds: Projection = ({ position: { x, y, z }, normal }) => ({
  u: (Math.abs(normal.x) > 0.9 ? z : x) + 0.5,
  v: y / 0.56,
  shown: 1,
});

const wood = (shape: Shape, skin: string, projection: Projection): Part => ({
  shape,
  colour: WOOD,
  skin,
  paint: { picture: 'planks', projection },
});
const gold = (skin: string, ...shapes: Shape[]): Part => ({
  shape: merge(...shapes),
  colour: GOLD,
  skin,
  finish: 'metal',
  outline: 0.8,
});
const onBothSides = (make: (sign: number) => Shape[]): Shape[] => SIDES.flatMap(({ sign }) => make(sign));

/** Four bars round the chest's edge. */
function frame(y: number, halfHeight: number, halfThickness: number, inset: number): Shape[] {
  const [x, z] = [SIZE.x - inset, SIZE.z - inset];
  return onBothSides((sign) => [
    box([0, y, sign * z], [x + halfThickness, halfHeight, halfThickness]),
    box([sign * x, y, 0], [halfThickness, halfHeight, z]),
  ]);
}

/** A surface swept over the lid from front to back. Each pair is an x, and how far it stands off the lid. */
function arch(section: (readonly [x: number, proud: number])[]): Shape {
  return grid(section.length - 1, 8, (_u, v, _row, column) => {
    const [x, proud] = section[column];
    return [x, SIZE.rim + Math.sin(v * Math.PI) * (SIZE.rise + proud), Math.cos(v * Math.PI) * (SIZE.z + proud)];
  });
}

const band = (x: number, half: number): Shape =>
  arch([
    [x - half, -0.03],
    [x - half, 0.016],
    [x + half, 0.016],
    [x + half, -0.03],
  ]);

function lidEnd(sign: number): Shape {
  return grid(8, 1, (u, v): Point => {
    const angle = (sign > 0 ? 1 - u : u) * Math.PI;
    return [sign * SIZE.x, SIZE.rim + Math.sin(angle) * SIZE.rise * (1 - v), Math.cos(angle) * SIZE.z * (1 - v)];
  });
}

const lidTop = arch([
  [-SIZE.x, 0],
  [SIZE.x, 0],
]);
const lidEnds = merge(lidEnd(1), lidEnd(-1));
const lidLining = flip(place(merge(lidTop, lidEnds), { scale: 0.96, at: [0, SIZE.rim * 0.04, 0] }));

const COINS: Point[] = [
  [-0.25, 0.35, 0.08],
  [0.05, 0.395, -0.06],
  [0.24, 0.355, 0.1],
  [-0.08, 0.385, 0.12],
  [0.27, 0.35, -0.1],
];
const coins = COINS.map((at, index) =>
  place(
    lathe(
      [0, 0, 0],
      [0, 0.02, 0],
      [
        [0, 0.06],
        [1, 0.06],
        [1, 0],
      ],
      { sides: 7 },
    ),
    { at, turn: [25, index * 70, 0] },
  ),
);

const parts: Part[] = [
  wood(merge(...frame(SIZE.rim / 2 + 0.01, SIZE.rim / 2 - 0.02, WALL, WALL)), 'box', sidesAndEnds),
  {
    shape: keepWhere(
      flip(box([0, 0.24, 0], [SIZE.x - WALL * 2.2, 0.16, SIZE.z - WALL * 2.2])),
      ({ position }) => position.y < 0.2,
    ),
    colour: LINING,
    skin: 'box',
    outline: 0,
  },
  wood(lidTop, 'lid', ({ u, v }) => ({ u, v, shown: 1 })),
  wood(lidEnds, 'lid', ({ position: { y, z } }) => ({ u: z + 0.5, v: (y - SIZE.rim) / 0.56, shown: 1 })),
  { shape: lidLining, colour: LINING, skin: 'lid', outline: 0 },
  gold(
    'box',
    ...frame(SIZE.rim - 0.025, 0.025, 0.048, 0.03),
    ...onBothSides((x) =>
      onBothSides((z) => [box([x * (SIZE.x - 0.035), 0.065, z * (SIZE.z - 0.035)], [0.065, 0.065, 0.065], 0.02)]),
    ),
    ...onBothSides((x) => onBothSides((z) => [box([x * STRAP_X, 0.2, z * SIZE.z], [0.04, 0.18, 0.014])])),
  ),
  gold(
    'lid',
    ...frame(SIZE.rim + 0.028, 0.024, 0.026, 0.006),
    ...onBothSides((sign) => [band(sign * STRAP_X, 0.04), band(sign * (SIZE.x - 0.008), 0.022)]),
  ),
  {
    ...gold('box', box([0, 0.3, SIZE.z + 0.01], [0.085, 0.085, 0.02], 0.018)),
    paint: {
      picture: 'keyhole',
      projection: ({ position: { x, y } }) => ({ u: x * 6 + 0.5, v: (y - 0.29) * 6 + 0.5, shown: 1 }),
    },
  },
  gold('lid', place(box([0, 0, 0], [0.07, 0.07, 0.02], 0.015), { turn: [0, 0, 45], at: [0, 0.47, SIZE.z + 0.025] })),
  {
    shape: ball([0, 0.47, SIZE.z + 0.045], [0.042, 0.052, 0.025], 6),
    colour: '#38d8d0',
    skin: 'lid',
    finish: 'glow',
    outline: 0.5,
  },
  {
    shape: merge(ball([0, 0.28, 0], [0.39, 0.115, 0.24], 10), ...coins),
    colour: '#ffc63a',
    skin: 'hoard',
    finish: 'metal',
    outline: 0.6,
  },
];

/** Crouches, springs its lid, and gives up its coins. */
const open: Clip = {
  seconds: 1.3,
  frames: 52,
  pose(pose, phase) {
    pose.stretch(
      'box',
      keyed(phase, [
        [0, 1],
        [0.1, 0.8],
        [0.2, 1.16],
        [0.34, 0.92],
        [0.46, 1.03],
        [0.56, 1],
      ]),
    );
    pose.move('box', [0, 0.12 * pulse(phase, 0.1, 0.21, 0.33), 0]);
    pose.turn('box', [0, 0, 3 * wave(phase, 9) * pulse(phase, 0, 0.08, 0.2)]);
    pose.turn('lid', [
      keyed(phase, [
        [0.11, 0],
        [0.28, -122, easeOut],
        [0.42, -92],
        [0.54, -110, easeIn],
        [0.62, -105],
        [0.7, -108],
      ]),
      0,
      0,
    ]);
    pose.scale(
      'hoard',
      keyed(phase, [
        [0.15, 1],
        [0.3, 1.06],
        [0.55, 1],
        [1, 0.01, easeIn],
      ]),
    );
  },
};

export default {
  bones,
  parts,
  pictures: {
    planks: woodGrain(16) + plankSeams(7, 0.75),
    keyhole: oval(0, -40, 62, 62, { fill: '#3a2014' }) + path('M-26 -20L-52 130L52 130L26 -20Z', { fill: '#3a2014' }),
  },
  detailTriangles: [600, 200],
  clips: { open },
} satisfies Recipe;
