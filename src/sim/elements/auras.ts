import type { Element } from '../../content/elements.ts';
import type { AuraElement, AuraLife, ReactionRules } from '../../content/reactions.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Aura, ElementalState } from './state.ts';

/** Anything less is a rounding error, not a gauge. */
const TRACE_GAUGE = 1e-9;

/** What is left of a gauge after taking some away. */
export function reduced(gauge: number, taken: number): number {
  return gauge - taken > TRACE_GAUGE ? gauge - taken : 0;
}

/** The decay that takes `aura` to zero in the life that a hit of `gauge` units earns. */
export function decayPerTick(aura: number, gauge: number, life: AuraLife): number {
  return (aura * TICK_SECONDS) / (life.perUnit * gauge + life.base);
}

/** Leaves a hit's aura. Nothing stacks, and only fire changes the decay of an aura that is already there. */
export function attach(elements: ElementalState, element: Element, gauge: number, rules: ReactionRules): void {
  if (element === 'wind') return;
  const aura = gauge * rules.aura.shareOfGauge;
  const left = elements.auras[element];
  if (aura < left) return;
  if (left === 0 || element === 'fire')
    elements.decayPerTick[element] = decayPerTick(aura, gauge, rules.aura.lifeSeconds);
  elements.auras[element] = aura;
}

/** Keeps an aura up without a reaction, as on a creature that is made of its element. */
export function holdAura(elements: ElementalState, element: Element, gauge: number, rules: ReactionRules): void {
  attach(elements, element, gauge, rules);
  elements.active = true;
}

/** Removes every aura but one. */
export function keepOnly({ auras }: ElementalState, element: AuraElement): void {
  const kept = auras[element];
  auras.water = auras.fire = auras.grass = auras.lightning = auras.quicken = auras.burning = auras.fuel = 0;
  auras[element] = kept;
}

/** Takes up to `most` from each of the auras, and returns the largest amount taken. */
export function drain({ auras }: ElementalState, drained: readonly Aura[], most: number): number {
  let largest = 0;
  for (let i = 0; i < drained.length; i++) {
    largest = Math.max(largest, Math.min(auras[drained[i]], most));
    auras[drained[i]] = reduced(auras[drained[i]], most);
  }
  if (auras.burning === 0) auras.fuel = 0;
  return largest;
}

/** One tick of fading. */
export function decay({ auras, decayPerTick: rates }: ElementalState, { burning }: ReactionRules): void {
  auras.water = reduced(auras.water, rates.water);
  auras.fire = reduced(auras.fire, rates.fire);
  auras.lightning = reduced(auras.lightning, rates.lightning);
  if (auras.burning === 0) {
    auras.grass = reduced(auras.grass, rates.grass);
    auras.quicken = reduced(auras.quicken, rates.quicken);
    return;
  }
  const burnt = burning.fuelPerSecond * TICK_SECONDS;
  auras.fuel = reduced(auras.fuel, burnt);
  auras.quicken = reduced(auras.quicken, burnt);
  auras.grass = reduced(auras.grass, Math.max(burnt, rates.grass * burning.grassHaste));
  if (auras.fuel > 0) return;
  auras.burning = 0;
  auras.grass = 0;
  auras.quicken = 0;
}

export function hasAura({ auras }: ElementalState): boolean {
  return auras.water + auras.fire + auras.grass + auras.lightning + auras.quicken + auras.burning > 0;
}
