import type { Modifier } from '../../content/stats.ts';
import { clamp } from '../../core/maths.ts';
import { bless } from '../combat/boons.ts';
import { goBare, modifyParty } from '../items/outfit.ts';
import type { Site } from '../world/site.ts';
import { perkOf, powersOf } from './powers.ts';
import type { Run } from './progress.ts';

export const DESCENT_SOURCE = 'descent';
/** Wounds last in the Descent, so that food and rests matter. */
const NO_REGENERATION: Modifier = { stat: 'hpRegeneration', operation: 'override', value: 0 };
const RESTED = { hpShare: 1, energy: 0 };

/** Gives the party what the run holds, and the health and energy that it was left with. */
export function outfitParty(site: Site, run: Run): void {
  const { state, content } = site;
  const { descent } = state.progress;
  if (run.pure) goBare(site);
  const modifiers = powersOf(content.descent, descent, run).flatMap(([, power]) => power.modifiers);
  modifyParty(site, DESCENT_SOURCE, [...modifiers, NO_REGENERATION]);
  const blinks = perkOf(content.descent, descent, run, 'blinks');
  const leastEnergy = perkOf(content.descent, descent, run, 'energy');
  for (const fighter of state.characters) {
    const { blink, burst } = content.fighters.get(fighter.kind) ?? fighter.rules;
    const { hpShare, energy } = Object.hasOwn(run.fighters, fighter.kind) ? run.fighters[fighter.kind] : RESTED;
    fighter.rules = { ...fighter.rules, restingHpPerSecond: 0, blink: { ...blink, max: blink.max + blinks } };
    fighter.blinkCharges.count = fighter.rules.blink.max;
    fighter.health.hp = Math.max(fighter.stats.values.maxHp * hpShare, 1);
    fighter.energy = clamp(energy, Math.min(leastEnergy, burst.energy.max), burst.energy.max);
  }
}

/** Keeps the party's health and energy in the save. */
export function noteFighters({ state: { characters } }: Site, { fighters }: Run): void {
  for (let i = 0; i < characters.length; i++) {
    const { kind, health, stats, energy } = characters[i];
    fighters[kind] ??= { ...RESTED };
    fighters[kind].hpShare = Math.min(health.hp / stats.values.maxHp, 1);
    fighters[kind].energy = energy;
  }
}

export function healParty(site: Site, healShare: number): void {
  const boon = { radiusMetres: 0, healShare, cleanses: false };
  for (const fighter of site.state.characters) bless(site, fighter, boon, site.state.heroId, null);
}
