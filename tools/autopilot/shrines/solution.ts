import type { Hands } from '../hands.ts';

/** One thing that a player would do. It passes over whatever is done already. */
export type Step = (hands: Hands) => void;

/** The way from a room's checkpoint to its far door. */
export interface Room {
  id: string;
  steps: Step[];
}

export interface Solution {
  puzzles: Room[];
  /** The way to the optional chest: the room that it is in, and how many of that room's steps come first. */
  secret: { room: string; after: number; steps: Step[] };
}

/** A step that is needed only until a prop or a signal is on. */
export function unless(id: string, step: Step): Step {
  return (hands) => {
    if (!hands.isOn(id)) step(hands);
  };
}

export const openChest: Step = (hands) => hands.use(hands.by('secret'));
