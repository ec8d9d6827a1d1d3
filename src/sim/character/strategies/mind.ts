import { type Vec3, vec3 } from '../../../core/vector.ts';
import type { Route } from '../../state.ts';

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
  };
}

/** Drops the way and the foe, for a character who has been moved or given another strategy. */
export function clearMind(mind: Mind): void {
  mind.going = 'nowhere';
  mind.stalledTicks = 0;
  mind.foeId = 0;
  mind.rethinkTick = 0;
}
