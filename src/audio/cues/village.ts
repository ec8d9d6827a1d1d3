import type { Cues } from './cue.ts';

export const VILLAGE_CUES = { spokenTo: null, greeted: null, villagerWorked: null } satisfies Cues;
