import type { Vec3 } from '../../core/vector.ts';

export const AURAS = ['water', 'fire', 'grass', 'lightning', 'quicken', 'burning', 'fuel'] as const;
export type Aura = (typeof AURAS)[number];

export type Reaction =
  | 'vaporize'
  | 'overloaded'
  | 'electro-charged'
  | 'burning'
  | 'bloom'
  | 'hyperbloom'
  | 'burgeon'
  | 'quicken'
  | 'aggravate'
  | 'spread'
  | 'swirl-water'
  | 'swirl-fire'
  | 'swirl-lightning';

/** The elements on one bearer. */
export interface ElementalState {
  /** Gauges, in units. */
  auras: Record<Aura, number>;
}

/** What a Bloom leaves on the ground. */
export interface Core {
  id: number;
  position: Vec3;
}

/** The elemental things that belong to no bearer. */
export interface ElementalField {
  cores: Core[];
}

export function createElementalState(): ElementalState {
  return { auras: { water: 0, fire: 0, grass: 0, lightning: 0, quicken: 0, burning: 0, fuel: 0 } };
}

export function createElementalField(): ElementalField {
  return { cores: [] };
}
