import type { Cues } from './cue.ts';

export const TRADES_CUES = { bought: null } satisfies Cues;
