import { Pool } from '../../core/pool.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Bearer, ElementalState, Tally } from './state.ts';

const spare = new Pool<Tally>(() => ({ purpose: 'cooldown', sourceId: 0, name: '', count: 0, closingTick: 0 }));

/** Stands for every attacker at once. */
export const ANYONE = 0;

/** Counts one more, opening a window of `windowTicks` if none is open, and returns the count: 1 for the first. */
export function tally(
  field: Battlefield,
  { elements }: Bearer,
  purpose: Tally['purpose'],
  sourceId: number,
  name: string,
  windowTicks: number,
): number {
  const { tallies } = elements;
  for (let i = 0; i < tallies.length; i++) {
    const open = tallies[i];
    if (open.sourceId === sourceId && open.name === name && open.purpose === purpose) return ++open.count;
  }
  if (windowTicks === 0) return 1;
  const opened = spare.take();
  opened.purpose = purpose;
  opened.sourceId = sourceId;
  opened.name = name;
  opened.count = 1;
  opened.closingTick = field.state.elements.clock + windowTicks;
  tallies.push(opened);
  elements.active = true;
  return 1;
}

/** Forgets the tallies whose windows have closed. */
export function closeTallies({ tallies }: ElementalState, clock: number): void {
  for (let i = tallies.length - 1; i >= 0; i--) {
    if (tallies[i].closingTick > clock) continue;
    spare.release(tallies[i]);
    tallies[i] = tallies[tallies.length - 1];
    tallies.pop();
  }
}
