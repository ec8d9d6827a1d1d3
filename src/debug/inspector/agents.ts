import { type Ray, Vector3 } from 'three';
import { walksOf } from '../../content/village/walks.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, type Route, type WorldState } from '../../sim/state.ts';
import { personById } from '../../sim/village/people.ts';
import type { Villager } from '../../sim/village/state.ts';

// Fighters, monsters and villagers alike.

const feet = new Vector3();
const head = new Vector3();
const onRay = new Vector3();

export function everyone({ characters, monsters, village }: WorldState): Actor[] {
  return [...characters, ...monsters, ...village.people];
}

export function agentById(state: WorldState, id: number): Actor | undefined {
  return actorById(state, id) ?? personById(state, id);
}

export function isVillager(actor: Actor): actor is Villager {
  return actor.type === 'character' && actor.membership === 'resident';
}

export function nameOf({ kind, id }: Actor): string {
  return `${kind}\u00a0#${id}`;
}

export function heightOf(actor: Actor): number {
  return (isVillager(actor) ? actor.manner : actor.rules).heightMetres;
}

/** The route that an agent is following, or `null`. */
export function routeOf(actor: Actor): Route | null {
  if (actor.type === 'character' && actor.mind.going !== 'routed') return null;
  const { route } = actor.type === 'monster' ? actor : actor.mind.walker;
  return route.corners.length > 0 ? route : null;
}

/** The agent that a ray passes through or, failing that, nearest to and within `slackRadians` of. */
export function agentAlong(state: WorldState, ray: Ray, slackRadians: number): Actor | undefined {
  let best: Actor | undefined;
  let least = 1;
  for (const actor of everyone(state)) {
    feet.copy(actor.position);
    head.copy(feet).y += heightOf(actor);
    const missMetres = Math.sqrt(ray.distanceSqToSegment(feet, head, onRay));
    const miss = missMetres / (actor.rules.radiusMetres + slackRadians * onRay.distanceTo(ray.origin));
    if (miss >= least) continue;
    best = actor;
    least = miss;
  }
  return best;
}

/** The corners of an agent's route, or the points of a villager's curve, the next first. They have no height. */
export function cornersAhead({ level }: GameView, actor: Actor): readonly Vec3[] {
  const corners = routeOf(actor)?.corners;
  if (corners)
    return Array.from({ length: corners.length / 3 }, (_, i) =>
      vec3(corners.at(-3 * i - 3), 0, corners.at(-3 * i - 1)),
    );
  const stroll = isVillager(actor) && actor.errand === 'none' ? actor.mind.stroll : null;
  return stroll && stroll.way >= 0 ? walksOf(level.village)[stroll.from][stroll.way].points.slice(stroll.point) : [];
}
