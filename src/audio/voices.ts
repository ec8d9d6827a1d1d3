import type { EffectName } from '../../assets/sounds/index.ts';
import type { Move } from '../content/moves.ts';
import type { Species } from '../content/species.ts';
import { clamp } from '../core/maths.ts';
import { createRandom, randomBetween } from '../core/random.ts';

/** The height that each family's recipes are pitched for, what it sounds like when struck, and its pace. */
const FAMILIES = {
  jelly: { heightMetres: 0.95, hit: 'hitJelly', stepsASecond: 2.4 },
  sprite: { heightMetres: 1.15, hit: 'hit', stepsASecond: 4.5 },
  timber: { heightMetres: 2, hit: 'hitWood', stepsASecond: 2.6 },
  brute: { heightMetres: 1.8, hit: 'hit', stepsASecond: 2.8 },
  rascal: { heightMetres: 1.75, hit: 'hit', stepsASecond: 3.6 },
  mystic: { heightMetres: 1.7, hit: 'hit', stepsASecond: 3 },
  stone: { heightMetres: 5, hit: 'hitStone', stepsASecond: 1.3 },
  dragon: { heightMetres: 5.6, hit: 'hitScales', stepsASecond: 1.2 },
} as const;
export type Family = keyof typeof FAMILIES;

export const GIANT_METRES = 3.5;
const SMALL_METRES = 1.4;
const HEAVY_WEIGHT = 1.5;
/** Pitch falls with height to this power. */
const DEEPENING = 0.7;
const PITCHES = [0.55, 1.8] as const;
/** Kinds of one family and size are told apart by up to this ratio. */
const ACCENT = 1.12;

/** How a kind of monster sounds. */
export interface Voice extends Record<'notice' | 'windUp' | 'hurt' | 'death' | 'step' | 'hit' | 'roar', EffectName> {
  family: Family;
  pitch: number;
  stepsASecond: number;
}

/** Judged by what it is and does, so that a new species needs nothing here. */
export function familyOf({ boss, heightMetres, hoverMetres, temper, traits, weight, attacks }: Species): Family {
  const hasMove = (test: (move: Move) => unknown): boolean => attacks.some(({ moves }) => moves.some(test));
  if (heightMetres >= GIANT_METRES)
    return hoverMetres > 0 || boss?.phases.some(({ flight }) => flight) ? 'dragon' : 'stone';
  if (temper !== 'aggressive') return 'timber';
  if (traits.elemental || hoverMetres > 0) return 'jelly';
  if (hasMove((move) => move.boon ?? move.zone?.boon)) return 'mystic';
  if (traits.aloof) return 'rascal';
  if (traits.shield) return 'brute';
  if (hasMove((move) => move.leap)) return 'jelly';
  if (heightMetres < SMALL_METRES) return 'sprite';
  return weight >= HEAVY_WEIGHT ? 'brute' : 'rascal';
}

const known = new WeakMap<Species, Voice>();

/** `rules` are the monster's own, which for an elite are larger than its `species`'. */
export function voiceOf(kind: string, rules: Species, species = rules): Voice {
  let voice = known.get(rules);
  if (voice) return voice;
  const family = familyOf(species);
  const { heightMetres, hit, stepsASecond } = FAMILIES[family];
  const accent = rules.boss ? 1 : randomBetween(createRandom(0, kind), 1 / ACCENT, ACCENT);
  const bySize = clamp((heightMetres / rules.heightMetres) ** DEEPENING, PITCHES[0], PITCHES[1]);
  voice = {
    family,
    pitch: bySize * accent,
    stepsASecond: stepsASecond * bySize,
    hit,
    notice: `${family}Notice`,
    windUp: `${family}WindUp`,
    hurt: `${family}Hurt`,
    death: `${family}Death`,
    step: `${family}Step`,
    roar: family === 'dragon' || family === 'stone' ? `${family}Roar` : 'rage',
  };
  known.set(rules, voice);
  return voice;
}
