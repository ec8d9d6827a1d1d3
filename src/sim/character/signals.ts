import type { Emitter } from '../../core/events.ts';
import type { Reason } from '../probe.ts';
import type { CharacterState } from '../state.ts';

/** A short clip that plays over a state without changing it. */
export type Gesture = 'land' | 'block' | 'parry' | 'wake' | 'interact';

/** All that a character's three managers say to one another. */
export type Signal =
  /** To the character manager, which may refuse. */
  | { type: 'wants'; state: CharacterState; why: Reason }
  /** To the character manager: what the character was doing has run its course. */
  | { type: 'finished'; why: Reason }
  | { type: 'gesture'; clip: Gesture }
  /** From the character manager. */
  | { type: 'exited'; state: CharacterState }
  | { type: 'entered'; state: CharacterState; previous: CharacterState }
  /** From the control manager. */
  | { type: 'touchedDown' };

export type Signals = Emitter<Signal>;
