import type { EffectName } from '../../../assets/sounds/index.ts';
import { ELEMENTS, type Element } from '../../content/elements.ts';
import type { ProjectileRules, ZoneRules } from '../../content/moves.ts';
import type { Reaction } from '../../sim/elements/state.ts';

function byElement(use: 'Switch' | 'Hit' | 'Gather' | 'Skill' | 'Burst'): Record<Element, EffectName> {
  const nameFor = (element: Element): EffectName => `${element}${use}`;
  return Object.fromEntries(ELEMENTS.map((element) => [element, nameFor(element)])) as Record<Element, EffectName>;
}

export const SWITCHES = byElement('Switch');
export const TOUCHES = byElement('Hit');
export const GATHERINGS = byElement('Gather');
export const SKILLS = byElement('Skill');
export const BURSTS = byElement('Burst');

export const REACTIONS: Record<Reaction, EffectName> = {
  vaporize: 'vaporize',
  overloaded: 'overloaded',
  'electro-charged': 'electroCharged',
  burning: 'burning',
  bloom: 'bloom',
  hyperbloom: 'hyperbloom',
  burgeon: 'burgeon',
  quicken: 'quicken',
  aggravate: 'aggravate',
  spread: 'spread',
  'swirl-water': 'swirl',
  'swirl-fire': 'swirl',
  'swirl-lightning': 'swirl',
};

/** For the blasts that come well after their reaction, and the element that a Swirl carries. */
export const BLASTS: Partial<Record<Reaction, EffectName>> = {
  bloom: 'coreBurst',
  hyperbloom: 'seedStrike',
  'swirl-water': 'waterHit',
  'swirl-fire': 'fireHit',
  'swirl-lightning': 'lightningHit',
};

/** A look that is not here has a plain sound, with its element's over it. */
export const MISSILES: Partial<Record<ProjectileRules['look'], { loosed: EffectName; ended: EffectName | null }>> = {
  wave: { loosed: 'waterSkill', ended: null },
  fireball: { loosed: 'kindle', ended: 'blast' },
  needle: { loosed: 'needles', ended: 'thunk' },
  arrow: { loosed: 'bow', ended: 'thunk' },
  glob: { loosed: 'spit', ended: 'splat' },
  orb: { loosed: 'orb', ended: 'pop' },
  seed: { loosed: 'seed', ended: 'pop' },
  boulder: { loosed: 'heave', ended: 'rockfall' },
  gust: { loosed: 'swirl', ended: null },
};
export const PLAIN_MISSILE = { loosed: 'throw', ended: 'pop' } as const;

export const ZONES: Partial<Record<ZoneRules['look'], EffectName>> = {
  thorns: 'spikes',
  vortex: 'swirl',
  spores: 'spores',
  blast: 'blast',
  shockwave: 'shockwave',
  rain: 'downpour',
  flames: 'burning',
  grove: 'grow',
  storm: 'surge',
  cyclone: 'windSkill',
  tide: 'waterSkill',
  meteor: 'explosion',
  bolt: 'bolt',
  spikes: 'spikes',
  healing: 'heal',
};
