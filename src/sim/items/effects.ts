import { slotCount } from '../../content/fighter.ts';
import type { Effect } from '../../content/items/effect.ts';
import type { ZoneRules } from '../../content/moves.ts';
import { vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { setEnergy } from '../character/energy.ts';
import { cooldownOf } from '../character/skills.ts';
import { footing } from '../combat/body.ts';
import { bless } from '../combat/boons.ts';
import { layZone, layZonesAt } from '../combat/zones.ts';
import { actorById, type Character } from '../state.ts';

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
  if (zone) lay(field, character, zone);
}

/** An effect is no move, and has no aim of its own: a zone `at` the target falls on the one that she is locked on. */
function lay(field: Battlefield, character: Character, zone: ZoneRules): void {
  const target = zone.at === 'target' ? actorById(field.state, character.targetId) : undefined;
  if (zone.at !== 'target') layZone(field, character, zone);
  if (!target) return;
  const { id, team, stats, element, yaw } = character;
  const point = vec3(target.position.x, footing(target), target.position.z);
  layZonesAt(field, { ownerId: id, team, damage: stats.values.damage, element }, zone, point, yaw);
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
