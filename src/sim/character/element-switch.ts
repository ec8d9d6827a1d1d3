import { ELEMENTS } from '../../content/elements.ts';
import { countDown } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { Button, type Intent } from '../intent.ts';
import type { Character } from '../state.ts';

/** Cycles or picks the element. Presses in quick succession keep advancing, and the cooldown runs from the last. */
export function switchElement({ state, events }: Battlefield, character: Character, intent: Intent): void {
  const { attack, switchCooldown, rules } = character;
  attack.successionTicksLeft = countDown(attack.successionTicksLeft);
  switchCooldown.ticksLeft = countDown(switchCooldown.ticksLeft);
  if (character.state === 'dead') return;

  // The cooldown belongs to the button: picking an element by name is never refused.
  const cycles =
    intent.pressed & Button.nextElement && (switchCooldown.ticksLeft === 0 || attack.successionTicksLeft > 0);
  const element =
    intent.element ?? (cycles ? ELEMENTS[(ELEMENTS.indexOf(character.element) + 1) % ELEMENTS.length] : null);
  if (!element || element === character.element) return;
  character.element = element;
  attack.successionTicksLeft = rules.elementSwitch.successionTicks;
  switchCooldown.ticksLeft = rules.elementSwitch.cooldownTicks;
  events.emit({ type: 'elementSwitched', tick: state.tick, actor: character.id, element });
}
