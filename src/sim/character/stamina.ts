import type { Fighter } from '../../content/fighter.ts';
import { countDown, TICK_SECONDS } from '../../core/time.ts';
import type { Character } from '../state.ts';

/** Someone out of breath needs this share back before sprinting, guarding, climbing or gliding again. */
const SECOND_WIND_SHARE = 0.3;
const LOW_SHARE = 0.25;

export function spendStamina(character: Character, amount: number): void {
  character.stamina = Math.max(character.stamina - amount, 0);
  character.control.staminaRestTicksLeft = character.rules.stamina.restTicks;
  if (character.stamina === 0) character.control.winded = true;
}

/** Breath comes back only on the ground. */
export function refillStamina(character: Character): void {
  const { control, rules } = character;
  control.staminaRestTicksLeft = countDown(control.staminaRestTicksLeft);
  if (control.staminaRestTicksLeft > 0 || !character.grounded || character.state === 'guard') return;
  character.stamina = Math.min(character.stamina + rules.stamina.refillPerSecond * TICK_SECONDS, rules.stamina.max);
  if (character.stamina >= rules.stamina.max * SECOND_WIND_SHARE) control.winded = false;
}

export function restoreStamina(character: Character): void {
  character.stamina = character.rules.stamina.max;
  character.control.winded = false;
}

/** Time to look for a place to rest. */
export function isLowOnStamina(stamina: number, rules: Fighter): boolean {
  return stamina < rules.stamina.max * LOW_SHARE;
}
