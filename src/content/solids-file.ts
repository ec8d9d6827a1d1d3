import { memoised } from '../core/memo.ts';
import type { Triple } from '../core/vector.ts';
import { differences, sums } from './differences.ts';
import type { MouldedHull, Solid, StoredSolid } from './solids.ts';

// Most hulls are one of a few moulds, placed. Storing that, column by column, takes a tenth of the space of their points.

interface SolidsFile {
  moulds: number[][];
  /** By shape, a list for each of `STEPS`' numbers: whole steps, each as its difference from the one before. */
  columns: Record<Solid['shape'], number[][]>;
}

const FINE = 128;
const TURN = 1024;
const MOULD_STEPS = 1000;
/** Steps to a unit. Those of a hull are the ones that its drawing has. */
const STEPS: Record<Solid['shape'], number[]> = {
  box: [FINE, FINE, FINE, 100, 100, 100, 10_000],
  cylinder: [FINE, FINE, FINE, 100, 100],
  hull: [FINE, FINE, FINE, FINE, FINE, FINE, TURN, TURN, TURN, TURN, 1],
};
const SHAPES = Object.keys(STEPS) as Solid['shape'][];

export function encodeSolids(solids: readonly StoredSolid[]): Uint8Array {
  const moulds = new Map<string, number>();
  const keyOf = memoised((mould: number[]) => JSON.stringify(mould.map((value) => Math.round(value * MOULD_STEPS))));
  const numbersOf = (solid: StoredSolid): number[] => {
    if (solid.shape === 'box') return [...solid.base, ...solid.size, solid.yaw];
    if (solid.shape === 'cylinder') return [...solid.base, solid.radius, solid.height];
    const { mould, position, size, turn } = solid.shape === 'hull' ? asItStands(solid.points) : solid;
    const key = keyOf(mould);
    if (!moulds.has(key)) moulds.set(key, moulds.size);
    return [...position, ...size, ...turn, moulds.get(key) as number];
  };
  const columnsOf = (shape: Solid['shape']): number[][] => {
    const rows = solids.filter((solid) => (solid.shape === 'moulded' ? 'hull' : solid.shape) === shape).map(numbersOf);
    return STEPS[shape].map((steps, column) => differences(rows.map((row) => Math.round(row[column] * steps))));
  };
  const columns = Object.fromEntries(SHAPES.map((shape) => [shape, columnsOf(shape)]));
  return new TextEncoder().encode(
    JSON.stringify({ moulds: [...moulds.keys()].map((key) => JSON.parse(key)), columns }),
  );
}

/** The solids, grouped by shape. Each is made as it is read: kept, an island's would take 3 MB. */
export function decodeSolids(bytes: Uint8Array): Iterable<Solid> {
  const file: SolidsFile = JSON.parse(new TextDecoder().decode(bytes));
  const moulds = file.moulds.map((mould) => mould.map((steps) => steps / MOULD_STEPS));
  const tables = SHAPES.map((shape) => STEPS[shape].map((_, column) => sums(file.columns[shape][column])));
  return {
    *[Symbol.iterator]() {
      for (const [index, shape] of SHAPES.entries()) {
        for (let row = 0; row < tables[index][0].length; row++) {
          const numbers = tables[index].map((column, i) => column[row] / STEPS[shape][i]);
          yield solidOf(shape, numbers, moulds);
        }
      }
    },
  };
}

function solidOf(shape: Solid['shape'], numbers: number[], moulds: number[][]): Solid {
  const base = numbers.slice(0, 3) as Triple;
  if (shape === 'cylinder') return { shape, base, radius: numbers[3], height: numbers[4] };
  const size = numbers.slice(3, 6) as Triple;
  if (shape === 'box') return { shape, base, size, yaw: numbers[6] };
  return { shape, points: pointsOf({ mould: moulds[numbers[10]], position: base, size, turn: numbers.slice(6, 10) }) };
}

type Moulding = Omit<MouldedHull, 'shape'>;

function asItStands(points: number[]): Moulding {
  return { mould: points, position: [0, 0, 0], size: [1, 1, 1], turn: [0, 0, 0, 1] };
}

function pointsOf({ mould, position, size, turn: [qx, qy, qz, qw] }: Moulding): number[] {
  // A rounded quaternion is not quite of length 1.
  const twice = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
  const points: number[] = [];
  for (let i = 0; i < mould.length; i += 3) {
    const x = mould[i] * size[0];
    const y = mould[i + 1] * size[1];
    const z = mould[i + 2] * size[2];
    const tx = twice * (qy * z - qz * y);
    const ty = twice * (qz * x - qx * z);
    const tz = twice * (qx * y - qy * x);
    points.push(
      position[0] + x + qw * tx + qy * tz - qz * ty,
      position[1] + y + qw * ty + qz * tx - qx * tz,
      position[2] + z + qw * tz + qx * ty - qy * tx,
    );
  }
  return points;
}
