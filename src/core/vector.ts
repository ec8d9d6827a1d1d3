import { atan2, length2 } from './maths.ts';

/** Metres; y is up. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export type Triple = [x: number, y: number, z: number];

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return { x, y, z };
}

export function setVec(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copyVec(out: Vec3, from: Vec3): Vec3 {
  out.x = from.x;
  out.y = from.y;
  out.z = from.z;
  return out;
}

export function lerpVec(out: Vec3, from: Vec3, to: Vec3, amount: number): Vec3 {
  out.x = from.x + (to.x - from.x) * amount;
  out.y = from.y + (to.y - from.y) * amount;
  out.z = from.z + (to.z - from.z) * amount;
  return out;
}

export function toTriple({ x, y, z }: Vec3): Triple {
  return [x, y, z];
}

export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance seen from above. */
export function flatDistance(a: Vec3, b: Vec3): number {
  return length2(a.x - b.x, a.z - b.z);
}

/** Yaw 0 faces +z and grows towards +x. */
export function yawTowards(from: Vec3, to: Vec3): number {
  return atan2(to.x - from.x, to.z - from.z);
}
