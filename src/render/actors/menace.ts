import type { Move, Release } from '../../content/moves.ts';

function harms({ strike, projectile, zone }: Release): boolean {
  return strike !== undefined || projectile !== undefined || zone?.blow !== undefined;
}

/** Whether a move deserves a warning: one that only heals or wards does not. */
export function isMenacing(move: Move | null): move is Move {
  return move !== null && (harms(move) || move.releases.some(harms));
}
