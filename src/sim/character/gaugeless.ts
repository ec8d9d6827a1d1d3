import type { Move } from '../../content/moves.ts';

const copies = new WeakMap<Move, Move>();

/** The same move with no gauge in any blow: it keeps its colour, but leaves no aura and sets nothing off. */
export function withoutGauge(move: Move): Move {
  let copy = copies.get(move);
  if (!copy) {
    copy = JSON.parse(JSON.stringify(move), (key, value) => (key === 'gauge' ? 0 : value)) as Move;
    copies.set(move, copy);
  }
  return copy;
}
