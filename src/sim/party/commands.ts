import { z } from 'zod';
import { STRATEGIES } from '../../content/companions.ts';
import { amount } from '../../content/fields.ts';

export const partyCommandSchemas = [
  /** `playable` passes control to that member. Any other, given to the one being played, is auto-battle or a rest. */
  z.strictObject({ type: z.literal('strategy'), id: z.int(), strategy: z.enum(STRATEGIES) }),
  z.strictObject({ type: z.literal('swap'), id: z.int() }),
  /** Recruits a fighter who waits in this level, from any distance. */
  z.strictObject({ type: z.literal('recruit'), kind: z.string() }),
  /** Sets the energy of the one being played. */
  z.strictObject({ type: z.literal('energy'), amount }),
] as const;
export type PartyCommand = z.output<(typeof partyCommandSchemas)[number]>;
