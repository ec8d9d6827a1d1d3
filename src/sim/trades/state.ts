import type { Vec3 } from '../../core/vector.ts';
import type { Grade } from './progress.ts';

/** Where the hammer game is played. */
export interface Anvil {
  /** Her feet, and the way that she faces. */
  stand: Vec3;
  yaw: number;
  /** Where the hammer lands. */
  top: Vec3;
}

/** What a hammer game earned. */
export interface Bonus {
  /** The finish's name, or `null` if the score reached none. */
  finish: string | null;
  temper: number;
  coins: number;
}

/** A hammer game under way. */
export interface Smithing extends Anvil {
  gear: number;
  /** `ready` waits for a press; then a `cue` and a `rest` for each strike; `done` shows the bonus. */
  stage: 'ready' | 'cue' | 'rest' | 'done';
  stageTicks: number;
  grades: Grade[];
  /** How late the last strike was. Below 0 it was early. */
  lateTicks: number;
  bonus: Bonus | null;
}

export interface TradesState {
  smithing: Smithing | null;
}

export function createTradesState(): TradesState {
  return { smithing: null };
}
