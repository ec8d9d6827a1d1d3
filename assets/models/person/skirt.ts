import { lerp, radians, smoothstep, TAU } from '../../../src/core/maths.ts';
import {
  flip,
  grid,
  type Part,
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
  type Vertex,
  type Weights,
} from '../kit/index.ts';

const WAIST_Y = 0.975;
const LINING_METRES = 0.006;

/** The left half of a skirt or a coat's tails. Its u runs from the front to the back. */
export interface Cut {
  /** The angles from the front that it runs between, at the waist and at the hem. */
  waistDegrees: readonly [front: number, back: number];
  hemDegrees: readonly [front: number, back: number];
  lengthMetres: (u: number) => number;
  /** How fast it widens. */
  flare: number;
  /** How far it stands off, to lie over another. */
  outMetres?: number;
  columns?: number;
  rows?: number;
}

function half(
  { waistDegrees, hemDegrees, lengthMetres, flare, outMetres = 0, columns = 12, rows = 6 }: Cut,
  insetMetres: number,
): Shape {
  return grid(columns, rows, (u, v) => {
    const drop = 1 - v;
    const length = lengthMetres(u);
    const angle = radians(lerp(lerp(...waistDegrees, u), lerp(...hemDegrees, u), drop));
    const pleat = Math.sin(u * TAU * 3) * 0.009 * drop;
    const radius = 0.112 + (drop * length) ** 0.6 * flare + pleat + outMetres - insetMetres;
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

/** Both halves, with a lining if it has a colour. The model needs `SKIRT_BONES`. */
export function skirt(cut: Cut, look: Omit<Part, 'shape' | 'skin'>, lining?: string): Part[] {
  return SIDES.flatMap((side): Part[] => {
    const skin = (vertex: Vertex): Weights => skirtWeights(side, vertex);
    const outside = { ...look, shape: shapeOnSide(side, half(cut, 0)), skin };
    if (!lining) return [outside];
    return [outside, { shape: shapeOnSide(side, flip(half(cut, LINING_METRES))), colour: lining, skin, outline: 0 }];
  });
}
