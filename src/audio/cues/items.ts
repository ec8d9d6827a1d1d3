import type { Cues } from './cue.ts';

export const ITEMS_CUES = { pickedUp: null } satisfies Cues;
