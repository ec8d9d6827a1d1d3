import { lerp } from '../core/maths.ts';

// Both are exact for any step, so one frame drawn after many ticks is right.

/** The share of the way that a value moves towards its goal in some time. */
export function easing(deltaSeconds: number, easeSeconds: number): number {
  return 1 - Math.exp(-deltaSeconds / easeSeconds);
}

/** A value after easing towards its goal for some time. */
export function ease(value: number, goal: number, perSecond: number, seconds: number): number {
  return lerp(value, goal, easing(Math.max(seconds, 0), 1 / perSecond));
}
