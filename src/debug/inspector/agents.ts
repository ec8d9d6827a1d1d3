import { type Ray, Vector3 } from 'three';
import { walksOf } from '../../content/village/walks.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, type Route, type WorldState } from '../../sim/state.ts';
import { personById } from '../../sim/village/people.ts';
import type { Villager } from '../../sim/village/state.ts';

// Fighters, monsters and villagers alike.

/** A curve's points are closer together than a drawing needs. */
const CURVE_STRIDE = 3;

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

/** The first agent that a ray passes through or, failing that, the one that it misses by least, within `slackRadians`. */
export function agentAlong(state: WorldState, ray: Ray, slackRadians: number): Actor | undefined {
  let best: Actor | undefined;
  let least = slackRadians;
  for (const actor of everyone(state)) {
    const { radiusMetres } = actor.rules;
    const inset = Math.min(radiusMetres, heightOf(actor)) / 2;
    feet.copy(actor.position).y += inset;
    head.copy(actor.position).y += heightOf(actor) - inset;
    const missMetres = Math.sqrt(ray.distanceSqToSegment(feet, head, onRay)) - radiusMetres;
    const metres = onRay.distanceTo(ray.origin);
    // A hit counts for less than any miss, and the nearer the less.
    const cost = missMetres > 0 ? missMetres / metres : -1 / metres;
    if (cost >= least) continue;
    best = actor;
    least = cost;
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
  if (!stroll || stroll.way < 0) return [];
  const { points } = walksOf(level.village)[stroll.from][stroll.way];
  return points.filter((_, i) => i >= stroll.point && (points.length - 1 - i) % CURVE_STRIDE === 0);
}
