import { ELEMENTS } from '../../content/elements.ts';
import { slotCount, slotElement, slotMove, slotOfMove } from '../../content/fighter.ts';
import { countDown } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { startMove } from '../combat/moves.ts';
import type { Actor, Character, Cooldown } from '../state.ts';

const near: Actor[] = [];

/** The slot of the skill that the skill button would cast. */
export function slotOf({ ownCooldowns, ownSlot, element }: Character): number {
  return ownCooldowns.length > 0 ? ownSlot : ELEMENTS.indexOf(element);
}

export function chooseSlot(character: Character, slot: number): void {
  if (character.ownCooldowns.length > 0) character.ownSlot = slot;
  character.element = slotElement(character.rules, slot);
}

export function cooldownOf({ ownCooldowns, skillCooldowns }: Character, slot: number): Cooldown {
  return ownCooldowns.length > 0 ? ownCooldowns[slot] : skillCooldowns[ELEMENTS[slot]];
}

export function coolSkills(character: Character): void {
  for (let slot = 0; slot < slotCount(character.rules); slot++) {
    const cooldown = cooldownOf(character, slot);
    cooldown.ticksLeft = countDown(cooldown.ticksLeft);
  }
  character.enchantTicksLeft = countDown(character.enchantTicksLeft);
  if (character.enchantTicksLeft === 0) character.enchant = null;
}

/** Begins the chosen skill, and draws the curtain if the caster is the one being played. */
export function beginSkill(field: Battlefield, character: Character): void {
  const { state, events } = field;
  const { element, rules } = character;
  startMove(field, character, slotMove(rules, slotOf(character)));
  events.emit({ type: 'skill', tick: state.tick, actor: character.id, element });
  if (character.id !== state.heroId) return;
  state.curtain = state.tick >= state.curtainReadyTick ? 'closed' : 'vignette';
  if (state.curtain === 'closed') state.curtainReadyTick = state.tick + rules.skills.curtainRestTicks;
}

/** A skill is spent, and enchants the blade, only when it comes out: one cut short in its wind-up costs nothing. */
export function releaseSkill({ crowd, state }: Battlefield, character: Character): void {
  const { rules } = character;
  const { skills } = rules;
  // Another skill may have been chosen since the cast began.
  const slot = slotOfMove(rules, character.action.move);
  const threatened = crowd
    .within(character.position, skills.calmMetres, near)
    .some(({ team }) => team !== character.team);
  const cooldown = cooldownOf(character, slot);
  const battleTicks = skills.own[slot]?.cooldownTicks ?? skills.cooldownTicks;
  cooldown.totalTicks = threatened ? battleTicks : skills.calmCooldownTicks;
  cooldown.ticksLeft = cooldown.totalTicks;
  if (character.id !== state.heroId || skills.enchantTicks === 0) return;
  character.enchant = slotElement(rules, slot);
  character.enchantTicksLeft = skills.enchantTicks;
}

/** However a skill or a burst ends, its curtain opens. */
export function finishCast({ state }: Battlefield, character: Character): void {
  character.attack.aimedTicks = 0;
  if (character.id === state.heroId) state.curtain = 'open';
}
