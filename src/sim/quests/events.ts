import type { Vec3 } from '../../core/vector.ts';

export type QuestsHappening =
  /** `questAccepted` is for one that somebody offered, and `questLapsed` for one that the hero has left behind. */
  | { type: 'questAccepted' | 'questFinished' | 'questLapsed'; quest: string }
  | { type: 'stepPassed'; quest: string; step: string }
  /** A step's clock has started, or has run out. */
  | { type: 'clockStarted' | 'clockRanOut'; quest: string }
  | { type: 'ringPassed'; ring: number; position: Vec3 }
  | { type: 'tracked'; quest: string | null }
  /** Somebody speaks without stopping the game. `key` names a string. */
  | { type: 'remarked'; speaker: string; key: string }
  | { type: 'talkBegan' | 'talkEnded'; person: string }
  | { type: 'lineSpoken'; speaker: string }
  | { type: 'gateRefused'; id: string };
