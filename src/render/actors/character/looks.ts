import { Color } from 'three';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../../content/elements.ts';
import { elementOfMove } from '../../../content/fighter.ts';
import { isLowOnStamina } from '../../../sim/character/stamina.ts';
import { isTraversing } from '../../../sim/character/states.ts';
import type { Character } from '../../../sim/state.ts';

const BLINK = { everySeconds: 3.7, seconds: 0.11, secondAfterSeconds: 0.26 };
/** The phases of a move through which she cries out. */
const SHOUT = { from: 0.25, to: 0.75 };

const COLOURS = Object.fromEntries(ELEMENTS.map((element) => [element, new Color(ELEMENT_COLOURS[element])])) as Record<
  Element,
  Color
>;
const PLAIN_STEEL = new Color('#48ecdc');

/** The name of the face that suits what a character is doing. */
export function expressionOf(
  { id, state, animation, action, battleTicksLeft, stamina, rules }: Character,
  seconds: number,
): string {
  if (state === 'dead') return animation.phase < 0.3 ? 'hurt' : 'out';
  if (state === 'hit' || animation.clip === 'block') return 'hurt';
  if (animation.clip === 'drown') return animation.phase < 0.7 ? 'shout' : 'out';
  if (animation.clip === 'leap' || animation.clip === 'slide') return 'shout';
  if (isTraversing(state) && isLowOnStamina(stamina, rules)) return 'hurt';
  if (state === 'stunned') return 'dazed';
  if (animation.clip === 'wake' && animation.phase < 0.3) return 'out';
  if (animation.clip === 'interact') return 'glad';
  if (state === 'plunge' || animation.clip === 'parry') return 'shout';
  if (action.move && animation.phase > SHOUT.from && animation.phase < SHOUT.to) return 'shout';
  if (battleTicksLeft > 0 || state === 'burst' || state === 'sprint' || state === 'climb' || state === 'blink')
    return 'fierce';
  return isBlinking(seconds + id) ? 'blink' : 'calm';
}

/** Every third blink is a double one. */
export function isBlinking(seconds: number): boolean {
  const since = seconds % BLINK.everySeconds;
  const double = Math.floor(seconds / BLINK.everySeconds) % 3 === 2;
  return since < BLINK.seconds || (double && Math.abs(since - BLINK.secondAfterSeconds) < BLINK.seconds / 2);
}

/** The element of the skill or burst being cast, or else the one on the blade. A companion's is always its own. */
export function bladeElement({ action, rules, enchant, element }: Character): Element | null {
  return elementOfMove(rules, action.move) ?? (rules.skills.own.length > 0 ? element : enchant);
}

/** Linear. Do not change it. */
export function glowColour(element: Element | null): Color {
  return element ? COLOURS[element] : PLAIN_STEEL;
}
