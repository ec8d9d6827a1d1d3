import type { Camp } from '../../content/camp.ts';
import type { Element } from '../../content/elements.ts';
import type { AuraElement, Reaction } from '../../content/reactions.ts';
import type { Species } from '../../content/species.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Body } from '../combat/state.ts';

export type MonsterState = 'idle' | 'patrol' | 'chase' | 'attack' | 'return' | 'hit' | 'stunned' | 'dead';

/** A walker's place on the navmesh and its way across it. */
export interface Route {
  /** The index of the polygon underfoot. */
  region: number;
  /** The corners still ahead, three numbers each, the next one last. Only the first, the goal, has a height. */
  corners: number[];
  /** Where the corners were found for. */
  goal: Vec3;
  stalledTicks: number;
}

/** A `burning` shield still blocks. */
export type Shield = 'none' | 'raised' | 'lowered' | 'burning' | 'gone';

/** A shell of an element, through which no damage passes. */
export interface Barrier {
  /** `null` while there is none. */
  element: AuraElement | null;
  /** What cracks it. */
  breaksTo: Reaction | 'any';
  /** How many more cracks break it, and how many it took when new. */
  strength: number;
  fullStrength: number;
  /** 0 never runs out. */
  ticksLeft: number;
}

export interface Monster extends Body<Species, MonsterState> {
  type: 'monster';
  /** An elite has rules of its own. */
  elite: boolean;
  /** What its `own` blows carry. */
  element: Element | null;
  /** How long it has been without the aura that is its own. */
  bareTicks: number;
  shield: Shield;
  /** Until a lowered shield comes up, or a burning one is gone. */
  shieldTicksLeft: number;
  barrier: Barrier;
  /** While it runs, its weakness has been found and it takes more damage. */
  exposedTicksLeft: number;
  weaknessReadyTick: number;
  enraged: boolean;
  /** How high above the ground it rests. */
  hoverMetres: number;
  /** The index of its camp, or -1. */
  campIndex: number;
  home: Vec3;
  homeYaw: number;
  bornTick: number;
  /** Whether it has joined a fight; its health bar shows. */
  engaged: boolean;
  poise: number;
  /** While it runs, poise cannot break. */
  steadfastTicksLeft: number;
  slowTicksLeft: number;
  /** The ground's height below it; it is airborne above that. */
  groundHeight: number;
  /** Until the idle ends, or the pause between attacks. */
  waitTicksLeft: number;
  /** Whether the pack lets it close in and attack. */
  hasTurn: boolean;
  lastTurnTick: number;
  /** The yaw from its target at which it waits. */
  ringYaw: number;
  ringMetres: number;
  /** Whether it could walk up to its target when it last looked. */
  canReach: boolean;
  unreachableTicks: number;
  attackIndex: number;
  moveIndex: number;
  /** By attack. */
  attackReadyTicks: number[];
  route: Route;
}

export interface CampState {
  rules: Camp;
  /** `cleared` until the hero has been away long enough. */
  phase: 'dormant' | 'awake' | 'cleared';
  awayTicks: number;
}
