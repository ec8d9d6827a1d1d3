import type { Cues } from './cue.ts';

export const VILLAGE_CUES = { spokenTo: null } satisfies Cues;
