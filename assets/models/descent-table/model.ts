import {
  around,
  BASE,
  box,
  flatLozenge,
  gradient,
  grid,
  inlay,
  merge,
  metal,
  place,
  type Recipe,
  type Shape,
} from '../prop-kit/index.ts';

const HALF = { x: 6.4, z: 14.6 };
const TOP_METRES = 0.02;
const NIGHT = ['#3c3c78', '#24244c', '#181830'];

function border(inset: number, halfWidth: number): Shape {
  const [x, z] = [HALF.x - inset, HALF.z - inset];
  return merge(
    ...[-1, 1].flatMap((side) => [
      box([side * x, TOP_METRES, 0], [halfWidth, 0.02, z + halfWidth], 0.005),
      box([0, TOP_METRES, side * z], [x + halfWidth, 0.02, halfWidth], 0.005),
    ]),
  );
}

const ray = flatLozenge(TOP_METRES, 0.42, 0.16, 0.34);
const rosette = merge(around(5, ray), inlay(TOP_METRES + 0.02, 0.85, 0.92, 20));
const corners = [-1, 1].flatMap((x) =>
  [-1, 1].map((z) => place(rosette, { at: [x * (HALF.x - 1.7), 0, z * (HALF.z - 1.7)] })),
);

/** The dark inlay that the board's tiles lie on. It runs along z. */
export default {
  bones: [BASE],
  parts: [
    {
      shape: grid(6, 12, (u, v) => [(2 * u - 1) * HALF.x, TOP_METRES, (1 - 2 * v) * HALF.z]),
      colour: ({ position: { x, z } }) => gradient(NIGHT, Math.hypot(x / HALF.x, z / HALF.z) * 0.75),
      skin: 'base',
      outline: 0,
    },
    { ...metal(merge(border(0.1, 0.12), border(0.5, 0.03), ...corners)), outline: 0 },
  ],
  detailTriangles: [],
} satisfies Recipe;
