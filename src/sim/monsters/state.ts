import type { Camp } from '../../content/camp.ts';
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

export interface Monster extends Body<Species, MonsterState> {
  type: 'monster';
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
