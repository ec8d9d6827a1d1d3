import { smoothstep } from '../core/maths.ts';

const DAWN_HOURS = [4.5, 6] as const;
const DUSK_HOURS = [18.5, 20] as const;

/** 1 in the night and 0 in the day. */
export function nightAt(hours: number): number {
  return smoothstep(DAWN_HOURS[1], DAWN_HOURS[0], hours) + smoothstep(DUSK_HOURS[0], DUSK_HOURS[1], hours);
}

/** 1 at sunrise, falling to 0 on either side. */
export function dawnAt(hours: number): number {
  return smoothstep(2.5, 0, Math.abs(hours - DAWN_HOURS[1]));
}
