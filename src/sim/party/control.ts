import type { StrategyName } from '../../content/companions.ts';
import type { Battlefield } from '../battlefield.ts';
import { isUnderWay } from '../bosses/state.ts';
import { chooseSlot, slotOf } from '../character/skills.ts';
import { isTraversing } from '../character/states.ts';
import { clearMind } from '../character/strategies/mind.ts';
import { addModifiers, removeModifiers } from '../combat/stats.ts';
import type { Reason } from '../probe.ts';
import { type Character, heroOf } from '../state.ts';
import { isOnAuto } from './members.ts';

const UNPLAYED = 'unplayed';
const OUTMATCHED = 'outmatched';

/** Leaves a member to its own strategy, hitting more softly and bearing more. */
export function release(field: Battlefield, character: Character): void {
  adopt(field, character, character.unplayedStrategy, 'leftUnplayed');
  character.enchantTicksLeft = 0;
  character.enchant = null;
  addModifiers(field, character, UNPLAYED, character.rules.unaided.modifiers);
}

/** Gives the player another member. Stamina, the lock and the console's ward belong to the player, so they go along. */
export function passControl(field: Battlefield, to: Character): void {
  const { state, events } = field;
  const from = heroOf(state);
  if (to === from) return;
  const wasOnAuto = isOnAuto(state);
  const { targetId, lockedOn } = from;
  to.stamina = from.stamina;
  to.control.winded = from.control.winded;
  to.health.ward = from.health.ward;
  from.health.ward = 'none';
  from.playedSlot = slotOf(from);
  release(field, from);
  removeModifiers(field, to, UNPLAYED);
  adopt(field, to, 'playable', 'takenOver');
  chooseSlot(to, to.playedSlot);
  if (targetId !== 0) Object.assign(to, { targetId, lockedOn: lockedOn && !wasOnAuto });
  if (!isTraversing(to.state)) to.battleTicksLeft = Math.max(to.battleTicksLeft, from.battleTicksLeft);
  state.heroId = to.id;
  state.progress.party.played = to.kind;
  state.curtain = 'open';
  events.emit({ type: 'swapped', tick: state.tick, from: from.id, to: to.id });
  if (wasOnAuto) events.emit({ type: 'autoBattle', tick: state.tick, on: false });
}

/** Gives the one being played any strategy: the fighting ones are auto-battle. */
export function setOwnStrategy(field: Battlefield, strategy: StrategyName): void {
  const { state, events } = field;
  const wasOnAuto = isOnAuto(state);
  adopt(
    field,
    heroOf(state),
    strategy,
    heroOf(state).strategy === 'hammer' || strategy === 'hammer' ? 'activity' : 'ordered',
  );
  if (isOnAuto(state) !== wasOnAuto) events.emit({ type: 'autoBattle', tick: state.tick, on: !wasOnAuto });
}

/** A boss is the player's own to beat, so a party on auto-battle strikes softly for as long as one is being fought. */
export function weighAutoBattle(field: Battlefield): void {
  const { state, events } = field;
  const outmatched = isOnAuto(state) && state.bosses.fights.some(isUnderWay);
  if (outmatched === state.party.outmatched) return;
  state.party.outmatched = outmatched;
  for (const character of state.characters) {
    if (outmatched) addModifiers(field, character, OUTMATCHED, character.rules.unaided.outmatched);
    else removeModifiers(field, character, OUTMATCHED);
  }
  if (outmatched) events.emit({ type: 'outmatched', tick: state.tick });
}

/** Gives a strategy to a member who is not being played. It keeps a fighting one from level to level. */
export function setStrategy(field: Battlefield, character: Character, strategy: Character['unplayedStrategy']): void {
  const { state, events } = field;
  if (character.strategy === strategy) return;
  character.unplayedStrategy = strategy;
  if (strategy !== 'idle') state.progress.party.strategies[character.kind] = strategy;
  adopt(field, character, strategy, 'ordered');
  events.emit({ type: 'strategyChanged', tick: state.tick, actor: character.id, strategy });
}

/** Puts all the others on the defensive, or if they are already, on the offensive. */
export function switchTactics(field: Battlefield): void {
  const { characters, heroId } = field.state;
  const others = characters.filter(({ id, membership }) => id !== heroId && membership === 'member');
  const tactic = others.every(({ strategy }) => strategy === 'defensive') ? 'offensive' : 'defensive';
  for (const character of others) setStrategy(field, character, tactic);
}

/** What the last strategy pressed, or locked on to, is not the new one's wish. */
function adopt({ probe }: Battlefield, character: Character, strategy: StrategyName, why: Reason): void {
  const { attack, control } = character;
  probe?.note(character, 'strategy', strategy, why);
  character.strategy = strategy;
  character.lockedOn = false;
  clearMind(character.mind);
  Object.assign(attack, { attackBufferTicksLeft: 0, skillBufferTicksLeft: 0, burstBufferTicksLeft: 0 });
  attack.switchWaits = false;
  control.jumpBufferTicksLeft = 0;
  control.blinkBufferTicksLeft = 0;
}
