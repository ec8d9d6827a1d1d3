import { CatmullRomCurve3, Vector3 } from 'three';
import { GOLDEN_ANGLE } from '../../../src/core/maths.ts';
import { createRandom, randomBetween } from '../../../src/core/random.ts';
import { cobble } from '../kit/minerals.ts';
import { BASE, gradient, leaf, loft, merge, place, type Recipe, type Shape, tube } from '../prop-kit/index.ts';

const HALF = { x: 1.7, z: 1.3 };
const HEIGHT_METRES = 2.7;
const CANES = 13;
const THORNS = 7;
const dice = createRandom(3, 'bramble');
const between = (min: number, max: number): number => randomBetween(dice, min, max);

/** Each cane arches over the heap from one side to another, leaning its own way. */
const canes = Array.from({ length: CANES }, (_, cane) => {
  const yaw = cane * GOLDEN_ANGLE;
  const height = HEIGHT_METRES * (0.5 + (0.5 * cane) / (CANES - 1));
  const sweep = between(1.7, 2.9);
  return new CatmullRomCurve3(
    [0, 0.25, 0.5, 0.75, 1].map((along) => {
      const rise = Math.sin(along * Math.PI) ** 0.7;
      const out = 1.05 - rise * (height / HEIGHT_METRES) ** 2 * between(0.3, 0.55);
      const turn = yaw + along * sweep;
      return new Vector3(Math.sin(turn) * HALF.x * out, rise * height - 0.2, Math.cos(turn) * HALF.z * out);
    }),
  );
});

const outwards = (from: Vector3): Vector3 =>
  new Vector3(from.x + between(-1, 1), from.y * 0.5 + between(-0.6, 1), from.z + between(-1, 1)).normalize();

const thorns = canes.flatMap((cane) =>
  Array.from({ length: THORNS }, (_, thorn): Shape => {
    const root = cane.getPointAt((thorn + 0.8) / (THORNS + 0.6));
    return tube(root, outwards(root).multiplyScalar(between(0.32, 0.48)).add(root), 3, 0.1, 0);
  }),
);
const leaves = canes.map((cane) =>
  place(leaf(0.55, 0.2), { turn: [between(-50, 10), between(0, 360), 0], at: cane.getPointAt(between(0.3, 0.7)) }),
);

export default {
  bones: [BASE],
  parts: [
    { shape: cobble([0, 0.7, 0], [1.35, 1.35, 1], 8), colour: '#3c2434', skin: 'base', finish: 'plant', tinted: true },
    {
      shape: merge(...canes.map(({ points }) => loft(points, { radius: 0.12, sides: 4, segments: 8, up: (at) => at }))),
      colour: ({ position }) => gradient(['#5c3040', '#96504c', '#b87850'], position.y / HEIGHT_METRES),
      skin: 'base',
      tinted: true,
    },
    {
      shape: merge(...thorns),
      colour: ({ v }) => gradient(['#c03050', '#ffd0a0'], v),
      skin: 'base',
      outline: 0.5,
      tinted: true,
    },
    { shape: merge(...leaves), colour: '#d8902c', skin: 'base', finish: 'plant', outline: 0.5, tinted: true },
  ],
  detailTriangles: [420],
} satisfies Recipe;
