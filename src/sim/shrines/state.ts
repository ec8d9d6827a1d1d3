import type { LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export interface ShrinesState {
  /** The index of the furthest checkpoint reached, or -1. */
  checkpoint: number;
  /** How many waves of the trial have been called, and the ticks until the latest arrives. */
  wave: number;
  waveTicksLeft: number;
  /** Whether control is to pass to the hero as soon as it can. */
  owesHero: boolean;
}

export function createShrinesState({ name, shrine }: LoadedLevel, progress: Progress): ShrinesState {
  const checkpoint = shrine?.checkpoints.indexOf(progress.shrines.checkpoints[name]) ?? -1;
  return { checkpoint, wave: 0, waveTicksLeft: 0, owesHero: shrine !== undefined };
}
