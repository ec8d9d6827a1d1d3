import { ELEMENTS } from '../../content/elements.ts';
import { slotCount } from '../../content/fighter.ts';
import { countDown } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { Button, type Intent } from '../intent.ts';
import type { Character } from '../state.ts';
import { chooseSlot, slotOf } from './skills.ts';

/**
 * Cycles or picks the element, or a companion's skill. Presses in quick succession keep advancing, and the cooldown
 * runs from the last. A press during the cooldown waits for it.
 */
export function switchElement({ state, events }: Battlefield, character: Character, intent: Intent): void {
  const { attack, switchCooldown, rules } = character;
  attack.successionTicksLeft = countDown(attack.successionTicksLeft);
  switchCooldown.ticksLeft = countDown(switchCooldown.ticksLeft);
  const slot = wantedSlot(character, intent);
  if (slot === slotOf(character) || slot >= slotCount(rules)) return;
  chooseSlot(character, slot);
  attack.successionTicksLeft = rules.elementSwitch.successionTicks;
  switchCooldown.ticksLeft = rules.elementSwitch.cooldownTicks;
  events.emit({ type: 'elementSwitched', tick: state.tick, actor: character.id, element: character.element });
}

function wantedSlot(character: Character, intent: Intent): number {
  const { attack, switchCooldown, rules, state } = character;
  const slot = slotOf(character);
  const asked = attack.switchWaits || (intent.pressed & Button.nextElement) !== 0;
  attack.switchWaits = false;
  if (state === 'dead') return slot;
  // The cooldown belongs to the button: picking an element by name is never refused.
  if (intent.element) return ELEMENTS.indexOf(intent.element);
  // A skill pressed meanwhile is meant for the element that is on its way, so that comes at once.
  const isFree = switchCooldown.ticksLeft === 0 || attack.successionTicksLeft > 0 || intent.pressed & Button.skill;
  attack.switchWaits = asked && !isFree;
  return asked && isFree ? (slot + 1) % slotCount(rules) : slot;
}
