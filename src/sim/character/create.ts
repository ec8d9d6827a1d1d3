import { ELEMENTS, type Element } from '../../content/elements.ts';
import { type Fighter, slotElement } from '../../content/fighter.ts';
import type { StatRules } from '../../content/stats.ts';
import { fractional } from '../../core/unboxed.ts';
import { vec3 } from '../../core/vector.ts';
import { blankBody } from '../combat/body.ts';
import { initStats } from '../combat/stats.ts';
import type { Character, Cooldown } from '../state.ts';
import { createMind } from './strategies/mind.ts';
import { createTraversal } from './traversal.ts';

/** A rested character at the origin. */
export function createCharacter(id: number, kind: string, rules: Fighter, limits: StatRules): Character {
  const ready = (totalTicks: number): Cooldown => ({ ticksLeft: 0, totalTicks });
  const skillCooldowns = ELEMENTS.map((element) => [element, ready(rules.skills.cooldownTicks)]);
  const character: Character = {
    ...blankBody(),
    type: 'character',
    id,
    kind,
    rules,
    team: 'party',
    strategy: 'idle',
    unplayedStrategy: rules.unaided.strategy,
    membership: 'member',
    energy: 0,
    battleTicksLeft: 0,
    strafing: false,
    lockedOn: false,
    stamina: rules.stamina.max,
    blinkCharges: { count: rules.blink.max, refillTicksLeft: 0 },
    gesture: ready(1),
    comboStep: 0,
    element: slotElement(rules, 0),
    switchCooldown: ready(rules.elementSwitch.cooldownTicks),
    skillCooldowns: Object.fromEntries(skillCooldowns) as Record<Element, Cooldown>,
    ownSlot: 0,
    playedSlot: 0,
    ownCooldowns: rules.skills.own.map(({ cooldownTicks }) => ready(cooldownTicks)),
    enchant: null,
    enchantTicksLeft: 0,
    control: {
      airTicks: 0,
      jumpBufferTicksLeft: 0,
      blinkBufferTicksLeft: 0,
      blinkYaw: 0,
      blinkStart: vec3(),
      blinkRewarded: false,
      parryTicksLeft: 0,
      parryCooldownTicksLeft: 0,
      staminaRestTicksLeft: 0,
      winded: false,
      groundNormal: vec3(0, 1, 0),
      sliding: false,
      wedgedTicks: 0,
      platformIndex: -1,
      safePosition: vec3(),
    },
    traversal: createTraversal(),
    attack: {
      attackBufferTicksLeft: 0,
      skillBufferTicksLeft: 0,
      burstBufferTicksLeft: 0,
      heldTicks: 0,
      aimedTicks: 0,
      successionTicksLeft: 0,
      switchWaits: false,
      chargeTicks: { hit: 0, reaction: 0 },
    },
    mind: createMind(),
  };
  initStats(character.stats, rules.stats, limits);
  character.health.hp = character.stats.values.maxHp;
  fractional(character.control, 'blinkYaw');
  return fractional(character, 'yaw', 'previousYaw', 'stamina', 'energy');
}
