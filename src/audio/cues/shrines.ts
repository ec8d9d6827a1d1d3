import type { Cues } from './cue.ts';

export const SHRINES_CUES = { shrineCleared: null } satisfies Cues;
