import type { Cues } from './cue.ts';

export const QUESTS_CUES = { questFinished: null } satisfies Cues;
