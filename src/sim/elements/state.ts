import type { Element } from '../../content/elements.ts';
import type { Reaction } from '../../content/reactions.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Team } from '../state.ts';

// Ticks in here are read from `ElementalField.clock`.

export const AURAS = ['water', 'fire', 'grass', 'lightning', 'quicken', 'burning', 'fuel'] as const;
export type Aura = (typeof AURAS)[number];

/** The auras that fade at a rate of their own. */
type FadingAura = Exclude<Aura, 'burning' | 'fuel'>;

export type SwirlElement = Exclude<Element, 'grass' | 'wind'>;

export type { Reaction };

/** The reactions that deal damage of their own. */
export type HarmingReaction = Exclude<Reaction, 'vaporize' | 'quicken' | 'aggravate' | 'spread'>;

/** A copy of what a reaction needs from its attacker, who may be gone by the time that it lands. */
export interface Source {
  id: number;
  level: number;
  mastery: number;
  /** Scales its reactions' damage: below 1 for a companion who is not being played. */
  share: number;
  /** The side that its reactions are meant to hurt. */
  against: Team;
}

/** Counts what one attacker does to a bearer under one name, until the window closes. */
export interface Tally {
  /** The internal cooldown of a tag, a reaction's damage limit, or a pause between two like things. */
  purpose: 'cooldown' | 'limit' | 'rest';
  sourceId: number;
  name: string;
  count: number;
  closingTick: number;
}

/** A reaction that strikes again and again. */
interface Pulse {
  /** 0 while it is not running. */
  nextTick: number;
  count: number;
  source: Source;
}

/** The elements on one bearer. */
export interface ElementalState {
  /** False only while there is no aura and no tally, so that a tick can pass the bearer by. */
  active: boolean;
  /** Gauges, in units. */
  auras: Record<Aura, number>;
  decayPerTick: Record<FadingAura, number>;
  tallies: Tally[];
  electroCharged: Pulse;
  burning: Pulse;
}

/** Whatever can carry auras: a creature, or an object in the world. */
export interface Bearer {
  readonly id: number;
  /** At the feet. */
  readonly position: Vec3;
  readonly rules: { readonly radiusMetres: number; readonly heightMetres: number };
  readonly elements: ElementalState;
}

/** What a Bloom leaves on the ground. */
export interface Core {
  id: number;
  position: Vec3;
  /** On whom the Bloom took place. */
  bearerId: number;
  source: Source;
  burstTick: number;
}

/** The part of a reaction that is still to come. */
export interface Sequel {
  /** The reaction's own damage, a Swirl reaching the neighbours, a core appearing, or a charge using up its auras. */
  step: 'damage' | 'spread' | 'sprout' | 'drain';
  reaction: HarmingReaction;
  dueTick: number;
  source: Source;
  /** It follows this bearer, if any, for as long as the bearer is in the level. */
  bearerId: number;
  /** Where it began, and where it would land now. */
  origin: Vec3;
  position: Vec3;
  /** The yaw of the hit that caused it. */
  direction: number;
  /** What a Swirl spreads. */
  gauge: number;
}

/** What the internal cooldown made of the blow being dealt, over all the creatures that it has met. */
interface BlowRecord {
  sourceId: number;
  /** `null` between blows. */
  cooldownTag: string | null;
  carried: boolean;
}

/** The elemental things that belong to no bearer. */
export interface ElementalField {
  /**
   * Counts updates. The level's tick would not do: a hit from the console comes before the update of its tick,
   * and a hit in play after it, yet their delays must be equal.
   */
  clock: number;
  /** Oldest first. */
  cores: Core[];
  sequels: Sequel[];
  blow: BlowRecord;
}

export function createSource(): Source {
  return { id: 0, level: 1, mastery: 0, share: 1, against: 'monsters' };
}

export function copySource(out: Source, from: Source): Source {
  out.id = from.id;
  out.level = from.level;
  out.mastery = from.mastery;
  out.share = from.share;
  out.against = from.against;
  return out;
}

export function createElementalState(): ElementalState {
  return {
    active: false,
    auras: { water: 0, fire: 0, grass: 0, lightning: 0, quicken: 0, burning: 0, fuel: 0 },
    decayPerTick: { water: 0, fire: 0, grass: 0, lightning: 0, quicken: 0 },
    tallies: [],
    electroCharged: { nextTick: 0, count: 0, source: createSource() },
    burning: { nextTick: 0, count: 0, source: createSource() },
  };
}

const UNTOUCHED = createElementalState();

/** Makes it equal to a new one, in place. */
export function resetElementalState(elements: ElementalState): void {
  elements.active = false;
  Object.assign(elements.auras, UNTOUCHED.auras);
  Object.assign(elements.decayPerTick, UNTOUCHED.decayPerTick);
  elements.tallies.length = 0;
  resetPulse(elements.electroCharged);
  resetPulse(elements.burning);
}

function resetPulse(pulse: Pulse): void {
  pulse.nextTick = 0;
  pulse.count = 0;
  copySource(pulse.source, UNTOUCHED.burning.source);
}

export function createElementalField(): ElementalField {
  return { clock: 0, cores: [], sequels: [], blow: { sourceId: 0, cooldownTag: null, carried: false } };
}
