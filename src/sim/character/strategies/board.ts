import { idle } from './idle.ts';
import type { Strategy } from './strategy.ts';

/** Moves as a piece on a board, tile by tile. */
export const board: Strategy = idle;
