import { atan2, cos, length2, sin } from './maths.ts';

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

/** Adds a multiple of another vector. */
export function addScaled(out: Vec3, other: Vec3, scale: number): Vec3 {
  return setVec(out, out.x + other.x * scale, out.y + other.y * scale, out.z + other.z * scale);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function magnitude(vector: Vec3): number {
  return Math.sqrt(dot(vector, vector));
}

/** Scales to a length of 1, unless it has none. */
export function normalise(out: Vec3): Vec3 {
  const length = magnitude(out) || 1;
  return setVec(out, out.x / length, out.y / length, out.z / length);
}

/** The level unit vector along a yaw. */
export function alongYaw(out: Vec3, yaw: number): Vec3 {
  return setVec(out, sin(yaw), 0, cos(yaw));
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
