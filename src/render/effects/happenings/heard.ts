import type { GameEvent } from '../../../sim/events.ts';

/** The events of one type. */
export type Heard<Type> = GameEvent & { type: Type };
