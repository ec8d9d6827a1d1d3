import type { Cues } from './cue.ts';

export const TRADES_CUES = {
  bought: null,
  sold: null,
  synthesised: null,
  cooked: null,
  enhanced: null,
  anvilTaken: null,
  anvilLeft: null,
  hammerCounted: null,
  hammerStruck: null,
  tempered: null,
} satisfies Cues;
