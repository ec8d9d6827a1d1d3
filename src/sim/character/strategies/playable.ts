import type { Strategy } from './strategy.ts';

/** Follows the player's input. */
export const playable: Strategy = (_character, player) => player;
