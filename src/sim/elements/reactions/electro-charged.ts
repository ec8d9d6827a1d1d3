import type { Battlefield } from '../../battlefield.ts';
import type { Actor } from '../../state.ts';
import { drain } from '../auras.ts';
import { announce, middleOf, type ReactionRule } from '../contact.ts';
import { harm, livingBearer, victimsOf } from '../harm.ts';
import { type Landing, schedule } from '../sequels.ts';
import { type Aura, type Bearer, copySource, type Sequel } from '../state.ts';

const BOTH: readonly Aura[] = ['water', 'lightning'];

/** Water and lightning stay on the bearer together, and shock it while both last. */
export const electroCharged: ReactionRule = (field, bearer, contact) => {
  const { auras, electroCharged: pulse } = bearer.elements;
  if ((contact.element === 'water' ? auras.lightning : auras.water) === 0) return;
  announce(field, 'electro-charged', bearer, contact);
  copySource(pulse.source, contact.source);
  if (pulse.nextTick > 0) return;
  const { delayTicks, pulseTicks } = field.content.reactions.electroCharged;
  // The first shock comes even if an aura is gone by then.
  schedule(field, 'electro-charged', 'damage', delayTicks, contact.source, bearer);
  pulse.nextTick = field.state.elements.clock + delayTicks + pulseTicks;
};

/** Plans the shocks after the first, and ends them once either aura is gone. */
export function pulseCharge(field: Battlefield, bearer: Bearer): void {
  const pulse = bearer.elements.electroCharged;
  if (!isCharged(bearer)) pulse.nextTick = 0;
  if (pulse.nextTick !== field.state.elements.clock) return;
  pulse.nextTick += field.content.reactions.electroCharged.pulseTicks;
  schedule(field, 'electro-charged', 'damage', 0, pulse.source, bearer);
}

/** Hurts the bearer, and arcs to the wet ones near it. */
export const shock: Landing = (field, sequel) => {
  const bearer = livingBearer(field, sequel);
  if (!bearer) return;
  shockOne(field, sequel, bearer);
  const victims = victimsOf(field, sequel);
  for (let i = 0; i < victims.length; i++) {
    const victim = victims[i];
    if (victim === bearer || victim.elements.auras.water === 0 || !shockOne(field, sequel, victim)) continue;
    field.events.emit({ type: 'arced', tick: field.state.tick, from: middleOf(bearer), to: middleOf(victim) });
  }
};

/** A shock that did damage costs both auras some gauge. */
export const drainCharge: Landing = (field, sequel) => {
  const bearer = livingBearer(field, sequel);
  if (bearer && isCharged(bearer)) drain(bearer.elements, BOTH, field.content.reactions.electroCharged.drainGauge);
};

// An arc drains a charged neighbour too: it uses up the damage limit of that neighbour's own shock,
// so a charged crowd would otherwise never run down.
function shockOne(field: Battlefield, sequel: Sequel, victim: Actor): boolean {
  if (!harm(field, sequel, victim)) return false;
  const { drainDelayTicks } = field.content.reactions.electroCharged;
  if (isCharged(victim)) schedule(field, 'electro-charged', 'drain', drainDelayTicks, sequel.source, victim);
  return true;
}

function isCharged({ elements: { auras } }: Bearer): boolean {
  return auras.water > 0 && auras.lightning > 0;
}
