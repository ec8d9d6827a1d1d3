import type { Cues } from './cue.ts';

export const DESCENT_CUES = { floorCleared: null } satisfies Cues;
