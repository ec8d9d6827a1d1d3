import type { Pastime } from '../../../content/village/places.ts';
import { type Vec3, vec3 } from '../../../core/vector.ts';
import type { Route } from '../../state.ts';

/** Where one who follows the level's curves has got to. */
export interface Stroll {
  /** The indices of the nodes that it keeps to. With none it stays at its spot. */
  haunts: number[];
  /** The node that it left last, and the one that it is at or is making for, or -1. */
  from: number;
  node: number;
  /** Which of the ways from `from` it is on, or -1 at rest, and the point of that way that it is heading for. */
  way: number;
  point: number;
  stalledTicks: number;
  /** Where and how it rests. */
  spot: Vec3;
  yaw: number;
  pastime: Pastime;
  restTicksLeft: number;
}

export function createStroll(): Stroll {
  return {
    haunts: [],
    from: -1,
    node: -1,
    way: -1,
    point: 0,
    stalledTicks: 0,
    spot: vec3(),
    yaw: 0,
    pastime: 'idle',
    restTicksLeft: 0,
  };
}

/** What the strategies remember from tick to tick. It is theirs alone: nothing else acts on it. */
export interface Mind {
  /** A shadow that keeps to the navmesh under the character, and holds its route. */
  walker: { position: Vec3; groundHeight: number; route: Route };
  /** `routed` follows the walker's corners; `direct` heads straight for the goal, over whatever is in the way. */
  going: 'nowhere' | 'routed' | 'direct';
  replanTick: number;
  /** How long it has tried to move and got nowhere. */
  stalledTicks: number;
  /** It has strayed too far in a fight, and is on its way back to the leader. */
  returning: boolean;
  foeId: number;
  /** Whether nothing solid lay between it and its foe when it last looked. */
  seesFoe: boolean;
  rethinkTick: number;
  attackTick: number;
  skillTick: number;
  stroll: Stroll | null;
}

export function createMind(): Mind {
  return {
    walker: { position: vec3(), groundHeight: 0, route: { region: 0, corners: [], goal: vec3(), stalledTicks: 0 } },
    going: 'nowhere',
    replanTick: 0,
    stalledTicks: 0,
    returning: false,
    foeId: 0,
    seesFoe: false,
    rethinkTick: 0,
    attackTick: 0,
    skillTick: 0,
    stroll: null,
  };
}

/** Drops the way and the foe, for a character who has been moved or given another strategy. */
export function clearMind(mind: Mind): void {
  mind.going = 'nowhere';
  mind.stalledTicks = 0;
  mind.foeId = 0;
  mind.rethinkTick = 0;
}
