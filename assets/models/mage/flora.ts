import { Vector3 } from 'three';
import { ball, facing, gradient, loft, merge, type Point, place, type Shape, vector } from '../kit/index.ts';
import type { GearPart } from '../person/gear.ts';
import { CREAM, LEAF, PETAL, POLLEN, SHOOT } from './palette.ts';

/** A pointed leaf that arches towards `up` on its way from one point to another. */
export function leaf(from: Point, to: Point, up: Point, widthShare = 0.26): Shape {
  const metres = vector(from).distanceTo(vector(to));
  const middle = vector(from)
    .lerp(vector(to), 0.5)
    .addScaledVector(vector(up).normalize(), metres * 0.12);
  return loft([from, middle, to], {
    radius: (v) => metres * widthShare * Math.sin(Math.PI * v ** 0.85),
    sides: 4,
    segments: 4,
    flatten: 0.25,
    up,
  });
}

export function foliage(...leaves: Shape[]): GearPart {
  return { shape: merge(...leaves), colour: ({ v }) => gradient([LEAF, SHOOT], v), finish: 'plant', outline: 0.7 };
}

const PETALS = 5;

/** A wild rose that looks along `towards`. */
export function rose(at: Point, towards: Point, metres: number): GearPart[] {
  const placement = { at, turn: facing(towards, new Vector3(0, 1, 0.01)), scale: metres };
  const petal = loft(
    [
      [0, 0, 0],
      [0, 0.55, 0.1],
      [0, 1, 0.3],
    ],
    { radius: (v) => 0.42 * Math.sin(Math.PI * v ** 1.7) ** 0.7, sides: 4, segments: 4, flatten: 0.25 },
  );
  const petals = Array.from({ length: PETALS }, (_, index) => place(petal, { turn: [0, 0, (index * 360) / PETALS] }));
  return [
    { shape: place(merge(...petals), placement), colour: ({ v }) => gradient([CREAM, PETAL], v * 1.4), outline: 0.6 },
    { shape: place(ball([0, 0, 0.12], 0.22, 6), placement), colour: POLLEN, outline: 0.4 },
  ];
}
