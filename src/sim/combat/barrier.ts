import { type AuraElement, BARRIER_KEYS, type Reaction } from '../../content/reactions.ts';
import type { Battlefield } from '../battlefield.ts';
import { holdAura, keepOnly } from '../elements/auras.ts';
import { resetElementalState } from '../elements/state.ts';
import type { Monster } from '../state.ts';

/** A barrier keeps this much of its element on its bearer, for the right reaction to work on. */
const GAUGE = 2;

export interface BarrierRules {
  element: AuraElement;
  /** How many reactions break it. */
  strength: number;
  /** Left out, it lasts until it is broken. */
  ticks?: number;
  /** Left out, only the one reaction that suits its element. */
  breaksTo?: Reaction | 'any';
}

/** Shuts a monster in a barrier, in place of any that it had. */
export function raiseBarrier(field: Battlefield, monster: Monster, rules: BarrierRules): void {
  const { barrier } = monster;
  const { element } = rules;
  barrier.element = element;
  barrier.breaksTo = rules.breaksTo ?? BARRIER_KEYS[element];
  barrier.strength = rules.strength;
  barrier.fullStrength = rules.strength;
  barrier.ticksLeft = rules.ticks ?? 0;
  resetElementalState(monster.elements);
  holdAura(monster.elements, element, GAUGE, field.content.reactions);
  field.events.emit({ type: 'barrierRaised', tick: field.state.tick, target: monster.id, element });
}

/** Takes a barrier down, if there is one. */
export function dropBarrier(
  field: Battlefield,
  { id, barrier }: Monster,
  type: 'barrierBroken' | 'barrierFaded' = 'barrierFaded',
): void {
  const { element } = barrier;
  if (element === null) return;
  barrier.element = null;
  barrier.strength = 0;
  barrier.ticksLeft = 0;
  field.events.emit({ type, tick: field.state.tick, target: id, element });
}

/** To be told of each reaction on a monster. */
export function crackBarrier(field: Battlefield, monster: Monster, reaction: Reaction): void {
  const { barrier } = monster;
  const { element, breaksTo } = barrier;
  if (element === null || (breaksTo !== 'any' && breaksTo !== reaction)) return;
  barrier.strength -= 1;
  if (barrier.strength <= 0) dropBarrier(field, monster, 'barrierBroken');
  else field.events.emit({ type: 'barrierCracked', tick: field.state.tick, target: monster.id, element });
}

/** One tick of a barrier. It sheds every aura but its own, so that no wrong guess spoils the right one. */
export function tendBarrier(field: Battlefield, monster: Monster): void {
  const { barrier, elements } = monster;
  if (barrier.element === null) return;
  keepOnly(elements, barrier.element);
  holdAura(elements, barrier.element, GAUGE, field.content.reactions);
  if (barrier.ticksLeft === 1) dropBarrier(field, monster);
  else if (barrier.ticksLeft > 0) barrier.ticksLeft -= 1;
}
