import { idle } from './idle.ts';
import type { Strategy } from './strategy.ts';

/** Keeps to the anvil. */
export const hammer: Strategy = idle;
