import stdlibAtan2 from '@stdlib/math-base-special-atan2';
import stdlibCos from '@stdlib/math-base-special-cos';
import stdlibSin from '@stdlib/math-base-special-sin';

// `Math.sin` and its kin differ between engines in the last bits, which would make a replay drift.
export const sin: (radians: number) => number = stdlibSin;
export const cos: (radians: number) => number = stdlibCos;
export const atan2: (y: number, x: number) => number = stdlibAtan2;

export const TAU = Math.PI * 2;
/** Stepping by this angle fills a circle evenly, as a sunflower does. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** 0 at `from`, 1 at `to`, eased between. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** Moves `value` towards `goal` by at most `step`. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** The same angle within -π to π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/** Turns `yaw` towards `goal` the short way, by at most `step`. */
export function turnTowards(yaw: number, goal: number, step: number): number {
  return wrapAngle(yaw + clamp(wrapAngle(goal - yaw), -step, step));
}

/** Blends two angles the short way. */
export function lerpAngle(from: number, to: number, amount: number): number {
  return from + wrapAngle(to - from) * amount;
}

export function length2(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** How far apart two yaws are, from 0 to π. */
export function angleBetween(a: number, b: number): number {
  return Math.abs(wrapAngle(a - b));
}
