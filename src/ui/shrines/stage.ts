import type { GameView } from '../../sim/game-view.ts';
import { propNamed } from '../../sim/props/state.ts';

/** The ids of a shrine's tablets. Each puzzle has one, and each after the first begins at a checkpoint. */
export function tabletsOf({ state }: GameView): string[] {
  return state.props.all.filter(({ rules }) => rules.kind === 'tablet').map(({ rules }) => rules.id);
}

/** What is to be done next: a puzzle, counted from 0, then the trial and the altar. `null` once it is cleared. */
export function stageOf({ state, level }: GameView, puzzles: number): number | 'trial' | 'altar' | null {
  if (!level.shrine || state.progress.shrines.cleared.includes(level.name)) return null;
  const puzzle = state.shrines.checkpoint + 1;
  if (puzzle < puzzles) return puzzle;
  return propNamed(state, level.shrine.trial.prize).phase === 'on' ? 'altar' : 'trial';
}
