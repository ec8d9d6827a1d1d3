import { idle } from './idle.ts';
import type { Strategy } from './strategy.ts';

/** Strolls the curves of a level. */
export const spline: Strategy = idle;
