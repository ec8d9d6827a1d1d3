import type { Cues } from './cue.ts';

export const QUESTS_CUES = {
  questAccepted: null,
  questFinished: null,
  questLapsed: null,
  stepPassed: null,
  clockStarted: null,
  clockRanOut: null,
  ringPassed: null,
  tracked: null,
  remarked: null,
  talkBegan: null,
  talkEnded: null,
  lineSpoken: null,
  gateRefused: null,
} satisfies Cues;
