import type { Blow, Move } from '../../content/moves.ts';
import { memoised } from '../../core/memo.ts';

/** What each of these is multiplied by. */
const SOFTENING: Partial<Record<keyof Blow, number>> = {
  gauge: 0,
  poiseDamage: 0.3,
  knockbackMetres: 0,
  launchMetres: 0,
  stunTicks: 0,
  hitStopTicks: 0,
};

function soften(field: string, value: unknown): unknown {
  if (field === 'stopsCamera') return false;
  const scale = SOFTENING[field as keyof Blow];
  return scale === undefined ? value : (value as number) * scale;
}

/** The same move, whose blows keep their colour but leave no aura, and neither stop nor shift what they strike. */
export const softened = memoised((move: Move): Move => JSON.parse(JSON.stringify(move), soften));
