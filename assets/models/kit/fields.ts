import { clamp, lerp } from '../../../src/core/maths.ts';
import type { Point } from './shape.ts';

/** The distance to a surface in metres, negative inside. */
export type Field = (x: number, y: number, z: number) => number;

function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function sphere([cx, cy, cz]: Point, radius: number): Field {
  return (x, y, z) => length(x - cx, y - cy, z - cz) - radius;
}

export function ellipsoid([cx, cy, cz]: Point, [rx, ry, rz]: Point): Field {
  return (x, y, z) => {
    const u = (x - cx) / rx;
    const v = (y - cy) / ry;
    const w = (z - cz) / rz;
    const scaled = length(u, v, w);
    return scaled === 0 ? -Math.min(rx, ry, rz) : (scaled * (scaled - 1)) / length(u / rx, v / ry, w / rz);
  };
}

/** A rod with round ends, which may taper. */
export function capsule([ax, ay, az]: Point, [bx, by, bz]: Point, fromRadius: number, toRadius = fromRadius): Field {
  const [dx, dy, dz] = [bx - ax, by - ay, bz - az];
  const lengthSquared = dx * dx + dy * dy + dz * dz || 1;
  return (x, y, z) => {
    const along = clamp(((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / lengthSquared, 0, 1);
    return length(x - ax - dx * along, y - ay - dy * along, z - az - dz * along) - lerp(fromRadius, toRadius, along);
  };
}

export function roundedBox([cx, cy, cz]: Point, [halfX, halfY, halfZ]: Point, radius: number): Field {
  return (x, y, z) => {
    const u = Math.abs(x - cx) - halfX + radius;
    const v = Math.abs(y - cy) - halfY + radius;
    const w = Math.abs(z - cz) - halfZ + radius;
    return length(Math.max(u, 0), Math.max(v, 0), Math.max(w, 0)) + Math.min(Math.max(u, v, w), 0) - radius;
  };
}

/** All that lies behind a plane. */
export function halfSpace([px, py, pz]: Point, [nx, ny, nz]: Point): Field {
  const scale = 1 / length(nx, ny, nz);
  return (x, y, z) => ((x - px) * nx + (y - py) * ny + (z - pz) * nz) * scale;
}

function smoothMin(a: number, b: number, metres: number): number {
  const overlap = Math.max(metres - Math.abs(a - b), 0);
  return Math.min(a, b) - (overlap > 0 ? (overlap * overlap) / (4 * metres) : 0);
}

/** Joins forms, filling the creases between them over about `metres`. */
export function blend(metres: number, first: Field, ...others: Field[]): Field {
  return (x, y, z) => {
    let distance = first(x, y, z);
    for (const other of others) distance = smoothMin(distance, other(x, y, z), metres);
    return distance;
  };
}

/** What two forms share, with its edge rounded over `metres`. */
export function intersect(metres: number, a: Field, b: Field): Field {
  return (x, y, z) => -smoothMin(-a(x, y, z), -b(x, y, z), metres);
}

export function carve(metres: number, form: Field, hollow: Field): Field {
  return intersect(metres, form, (x, y, z) => -hollow(x, y, z));
}

/** The left half of a form, on both sides. */
export function symmetric(field: Field): Field {
  return (x, y, z) => field(Math.abs(x), y, z);
}
