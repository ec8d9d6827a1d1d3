import type { Battlefield } from '../../battlefield.ts';
import { announce, type ReactionRule } from '../contact.ts';
import { schedule } from '../sequels.ts';
import { type Bearer, copySource } from '../state.ts';

/** Fire and grass burn until the fuel is gone. More of either takes the blaze over, and grass resets its fuel. */
export const burning: ReactionRule = (field, bearer, contact) => {
  const { aura, burning: rules } = field.content.reactions;
  const { auras, burning: pulse } = bearer.elements;
  const byGrass = contact.element === 'grass';
  const freshFuel = byGrass ? contact.gauge * aura.shareOfGauge : 0;
  if (auras.burning > 0) {
    copySource(pulse.source, contact.source);
    if (byGrass) auras.fuel = freshFuel;
    return;
  }
  if ((byGrass ? auras.fire : auras.grass + auras.quicken) === 0) return;
  auras.burning = rules.gauge;
  auras.fuel = Math.max(auras.grass, auras.quicken, freshFuel);
  copySource(pulse.source, contact.source);
  pulse.nextTick = field.state.elements.clock + rules.pulseTicks;
  pulse.count = 0;
  announce(field, 'burning', bearer, contact);
};

export function pulseBurning(field: Battlefield, bearer: Bearer): void {
  const { auras, burning: pulse } = bearer.elements;
  if (auras.burning === 0) pulse.nextTick = 0;
  if (pulse.nextTick !== field.state.elements.clock) return;
  const { pulseTicks, skippedPulse } = field.content.reactions.burning;
  pulse.nextTick += pulseTicks;
  pulse.count += 1;
  if (pulse.count !== skippedPulse) schedule(field, 'burning', 'damage', 0, pulse.source, bearer);
}
