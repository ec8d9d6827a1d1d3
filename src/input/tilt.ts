import { clamp } from '../core/maths.ts';

/** Shares of a stick's reach: nothing happens within `dead`, and `full` is already as far as it goes. */
export interface Zones {
  dead: number;
  full: number;
}

/** What to multiply a stick's two axes by, so that its length runs from 0 to 1 between the zones and its direction is kept. */
export function tiltScale(reach: number, { dead, full }: Zones): number {
  return reach > dead ? clamp((reach - dead) / (full - dead), 0, 1) / reach : 0;
}
