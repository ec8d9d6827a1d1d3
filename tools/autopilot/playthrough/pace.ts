import { TICK_SECONDS } from '../../../src/core/time.ts';

/** What the autopilot's time goes on. */
export type Pursuit = 'opening' | 'travel' | 'fight' | 'puzzle';

/** What has been done that takes a person time. */
export interface Effort {
  ticks: Record<Pursuit, number>;
  puzzles: number;
  /** Of dialogue. */
  words: number;
  /** Trades, changes of gear, and journeys by waystone. */
  choices: number;
}

/** Assumed, not measured: docs/autopilot.md gives the reasons. */
const PERSON = {
  slowness: { opening: 3, travel: 1.5, fight: 1.25, puzzle: 2 } satisfies Record<Pursuit, number>,
  secondsAPuzzle: 60,
  secondsAWord: 0.3,
  secondsAChoice: 5,
};

export function autopilotSeconds({ ticks }: Effort): number {
  return Object.values(ticks).reduce((sum, each) => sum + each) * TICK_SECONDS;
}

/** An estimate for someone who plays the same game for the first time. */
export function personSeconds({ ticks, puzzles, words, choices }: Effort): number {
  const playing = Object.entries(PERSON.slowness).reduce(
    (sum, [pursuit, slowness]) => sum + ticks[pursuit as Pursuit] * TICK_SECONDS * slowness,
    0,
  );
  return playing + puzzles * PERSON.secondsAPuzzle + words * PERSON.secondsAWord + choices * PERSON.secondsAChoice;
}
