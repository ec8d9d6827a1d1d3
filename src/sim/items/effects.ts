import { slotCount } from '../../content/fighter.ts';
import type { Effect } from '../../content/items/effect.ts';
import type { Battlefield } from '../battlefield.ts';
import { setEnergy } from '../character/energy.ts';
import { cooldownOf } from '../character/skills.ts';
import { bless } from '../combat/boons.ts';
import { layZone } from '../combat/zones.ts';
import type { Character } from '../state.ts';

export function applyEffect(field: Battlefield, character: Character, effect: Effect): void {
  const { rules, blinkCharges } = character;
  const { healShare, cleanses, buff, stamina, energy, blinks, cooldownTicks, zone } = effect;
  bless(field, character, { radiusMetres: 0, healShare, cleanses, buff }, character.id, null);
  if (stamina > 0) {
    character.stamina = Math.min(character.stamina + stamina, rules.stamina.max);
    character.control.winded = false;
  }
  if (energy > 0) setEnergy(field, character, character.energy + energy);
  blinkCharges.count = Math.min(blinkCharges.count + blinks, rules.blink.max);
  if (blinkCharges.count === rules.blink.max) blinkCharges.refillTicksLeft = 0;
  for (let slot = 0; slot < slotCount(rules); slot++) {
    const cooldown = cooldownOf(character, slot);
    cooldown.ticksLeft = Math.max(cooldown.ticksLeft - cooldownTicks, 0);
  }
  if (zone) layZone(field, character, zone);
}

/** Whether an effect would change anything for a fighter. Cleansing alone is not worth a potion. */
export function wouldHelp({ health, stats, rules, stamina, energy, blinkCharges }: Character, effect: Effect): boolean {
  return (
    (effect.healShare > 0 && health.hp <= stats.values.maxHp - 1) ||
    (effect.stamina > 0 && stamina < rules.stamina.max) ||
    (effect.energy > 0 && energy < rules.burst.energy.max) ||
    (effect.blinks > 0 && blinkCharges.count < rules.blink.max) ||
    effect.cooldownTicks > 0 ||
    effect.buff !== undefined ||
    effect.zone !== undefined
  );
}
