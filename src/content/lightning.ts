import { createRandom, nextRandom } from '../core/random.ts';

/** In a storm, lightning may strike at the start of each spell of this length. */
export const LIGHTNING_SPELL_SECONDS = 5;
const STRIKE_CHANCE = 0.6;

/** It depends on the spell's number alone, so that the flash and the thunder agree. */
export function strikesIn(spell: number): boolean {
  return nextRandom(createRandom(spell, 'lightning')) < STRIKE_CHANCE;
}
