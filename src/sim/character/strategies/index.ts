import type { StrategyName } from '../../../content/companions.ts';
import { board } from './board.ts';
import { hammer } from './hammer.ts';
import { idle } from './idle.ts';
import { playable } from './playable.ts';
import { spline } from './spline.ts';
import type { Strategy } from './strategy.ts';
import { defensive, offensive } from './unaided.ts';

/** Every strategy by its name. */
export const STRATEGY_TABLE: Record<StrategyName, Strategy> = {
  playable,
  idle,
  offensive,
  defensive,
  spline,
  hammer,
  board,
};
