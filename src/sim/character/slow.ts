import type { Battlefield } from '../battlefield.ts';
import type { Actor, Character } from '../state.ts';

const WITHIN_METRES = 25;

const near: Actor[] = [];

/** Puts the monsters round a character into slow motion. */
export function slowEnemies({ crowd }: Battlefield, { position }: Character, ticks: number): void {
  for (const other of crowd.within(position, WITHIN_METRES, near)) {
    if (other.type === 'monster') other.slowTicksLeft = Math.max(other.slowTicksLeft, ticks);
  }
}
