import type { Move } from '../../content/moves.ts';
import { setVec } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { recoveredFrames, startMove } from '../combat/moves.ts';
import type { Character } from '../state.ts';
import { spendEnergy } from './energy.ts';
import { slowEnemies } from './slow.ts';

/** She stays untouchable this long after a burst, so that it never ends under a blow that she could not see coming. */
const GRACE_TICKS = 20;

/** Spends the energy on the current element's burst, and blacks out the world if the caster is being played. */
export function beginBurst(field: Battlefield, character: Character): void {
  const { state, events } = field;
  const { element, rules } = character;
  const move = rules.burst.moves[element] as Move;
  spendEnergy(field, character);
  setVec(character.shove, 0, 0, 0);
  startMove(field, character, move);
  slowEnemies(field, character, move.windUpTicks);
  if (character.id === state.heroId) state.curtain = 'black';
  sustainBurst(field, character);
  events.emit({ type: 'burst', tick: state.tick, actor: character.id, element });
}

/** Each tick of a burst. The curtain lifts as soon as the caster may act again. */
export function sustainBurst({ state }: Battlefield, character: Character): void {
  const { health } = character;
  health.invulnerableTicksLeft = Math.max(health.invulnerableTicksLeft, GRACE_TICKS);
  if (character.id === state.heroId && !isCommitted(character)) state.curtain = 'open';
}

/** Whether a character is in the part of a burst that nothing but death or deep water cuts short. */
export function isCommitted({ state, action }: Character): boolean {
  return state === 'burst' && action.move !== null && recoveredFrames(action) < action.move.cancelTicks;
}
