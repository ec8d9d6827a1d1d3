import { ELEMENTS, type Element } from '../../content/elements.ts';
import { countDown } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { startMove } from '../combat/moves.ts';
import type { Actor, Character } from '../state.ts';

const near: Actor[] = [];

export function coolSkills(character: Character): void {
  for (let i = 0; i < ELEMENTS.length; i++) {
    const cooldown = character.skillCooldowns[ELEMENTS[i]];
    cooldown.ticksLeft = countDown(cooldown.ticksLeft);
  }
  character.enchantTicksLeft = countDown(character.enchantTicksLeft);
  if (character.enchantTicksLeft === 0) character.enchant = null;
}

/** Begins the current element's skill, and draws the curtain if the caster is the one being played. */
export function beginSkill(field: Battlefield, character: Character): void {
  const { state, events } = field;
  const { element, rules } = character;
  startMove(field, character, rules.skills.moves[element]);
  events.emit({ type: 'skill', tick: state.tick, actor: character.id, element });
  if (character.id !== state.heroId) return;
  state.curtain = state.tick >= state.curtainReadyTick ? 'closed' : 'vignette';
  if (state.curtain === 'closed') state.curtainReadyTick = state.tick + rules.skills.curtainRestTicks;
}

/** A skill is spent, and enchants the blade, only when it comes out: one cut short in its wind-up costs nothing. */
export function releaseSkill({ crowd }: Battlefield, character: Character): void {
  const { skills } = character.rules;
  // The element may have been switched since the cast began.
  const element = ELEMENTS.find((each) => skills.moves[each] === character.action.move) as Element;
  const threatened = crowd
    .within(character.position, skills.calmMetres, near)
    .some(({ team }) => team !== character.team);
  const cooldown = character.skillCooldowns[element];
  cooldown.totalTicks = threatened ? skills.cooldownTicks : skills.calmCooldownTicks;
  cooldown.ticksLeft = cooldown.totalTicks;
  character.enchant = element;
  character.enchantTicksLeft = skills.enchantTicks;
}

export function finishSkill({ state }: Battlefield, character: Character): void {
  character.attack.aimedTicks = 0;
  if (character.id === state.heroId) state.curtain = 'open';
}
