import type { Battlefield } from '../battlefield.ts';
import type { Character } from '../state.ts';

/** A blow that lands on a whole crowd, or a chain of reactions, charges as one does. */
const GAP_TICKS = { hit: 8, reaction: 24 };
/** Those who are not being played get this share of a reaction's energy. */
const BYSTANDER_SHARE = 0.6;

export function isBurstReady({ energy, rules, element }: Character): boolean {
  return energy >= rules.burst.energy.max && rules.burst.moves[element] !== undefined;
}

export function setEnergy({ state, events }: Battlefield, character: Character, amount: number): void {
  const { max } = character.rules.burst.energy;
  const fills = character.energy < max && amount >= max;
  character.energy = Math.min(amount, max);
  if (fills) events.emit({ type: 'burstReady', tick: state.tick, actor: character.id });
}

/** Charges a fighter for its own blow, or for a reaction on an enemy. */
export function charge(field: Battlefield, character: Character, cause: 'hit' | 'reaction'): void {
  const { tick, heroId } = field.state;
  const { chargeTicks } = character.attack;
  const { perHit, perReaction } = character.rules.burst.energy;
  if (tick < chargeTicks[cause] || character.health.life !== 'alive') return;
  chargeTicks[cause] = tick + GAP_TICKS[cause];
  const gain = cause === 'hit' ? perHit : perReaction * (character.id === heroId ? 1 : BYSTANDER_SHARE);
  setEnergy(field, character, character.energy + gain);
}

/** Empties a fighter's energy, and keeps its burst from charging the next. */
export function spendEnergy({ state }: Battlefield, character: Character): void {
  const { chargeTicks } = character.attack;
  character.energy = 0;
  chargeTicks.hit = state.tick + character.rules.burst.energy.restTicks;
  chargeTicks.reaction = chargeTicks.hit;
}
