import type { Vec3 } from '../../core/vector.ts';

/** The map's destination, and the trail that leads to it. */
export interface Guide {
  /** The place that was pinged. */
  goal: Vec3;
  /** She has arrived within this of the goal. */
  arrivalMetres: number;
  /** With `nearest`, no walk reaches the goal and the trail ends as near as one can. `ended` is after she got there. */
  reach: 'walk' | 'nearest' | 'ended';
  /** On the ground, at most `STRIDE_METRES` apart, from beside the hero to the trail's end. Never empty. */
  points: Vec3[];
  /** The trail's length. */
  metres: number;
  /** Where the hero stood when it was planned, and the first tick on which it may be planned again. */
  plannedFrom: Vec3;
  replanTick: number;
  /** Where she stood when its whole length was last searched for. */
  searchedFrom: Vec3;
}

export const STRIDE_METRES = 2;
