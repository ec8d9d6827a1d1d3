import { heightAt } from '../../content/heightfield.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { Spot } from '../navigation/surface.ts';
import { heroOf } from '../state.ts';
import { SKY_METRES } from '../world/ground.ts';
import type { Site } from '../world/site.ts';
import { layOut } from './lay-out.ts';

const FIRST_SEARCH_METRES = 4;
/** A walk has reached a goal if it ends this near, across and in height. */
const REACHED = { metres: 3, riseMetres: 2.5 };
/** Whatever is this thin, a trunk or a post, is pinged at its foot. */
const THIN_METRES = 1.4;
/** A ping this near to a fixture means the fixture. */
const ON_FIXTURE_METRES = 1;
/** The hero is on the navmesh if it is this near, across and in height. */
const ON_MESH = { metres: 2, riseMetres: 1.5 };

/** A trail, and whether it gets all the way. */
export interface Plan {
  points: Vec3[];
  reaches: boolean;
}

/** The nearest spot however far, in one component if that is given. The search widens, so a near one costs little. */
function nearestSpot({ navigator: { surface }, level }: Site, point: Vec3, component?: number): Spot {
  const spot = surface.createSpot();
  for (let metres = FIRST_SEARCH_METRES; metres < level.landscape.sizeMetres * 4; metres *= 2) {
    if (surface.locate(spot, point, metres, component)) return spot;
  }
  throw new Error(`${level.name} has no walkable ground`);
}

/** Where the hero stands on the navmesh, or `null` while she is off it: in the air, the water, or on a cliff. */
export function footingOf({ navigator: { surface }, state }: Site): Spot | null {
  const { position, grounded } = heroOf(state);
  const spot = grounded ? surface.locate(surface.createSpot(), position, ON_MESH.metres) : null;
  return spot && Math.abs(spot.position.y - position.y) < ON_MESH.riseMetres ? spot : null;
}

/** Where a trail starts: at the hero, or else on the walkable ground nearest to what is below her. */
export function trailhead(site: Site): Spot {
  const { x, y, z } = heroOf(site.state).position;
  const below = site.terrain.groundBelow(x, y + ON_MESH.riseMetres, z);
  return footingOf(site) ?? nearestSpot(site, vec3(x, Number.isFinite(below) ? below : y, z));
}

/** What a ping on the flat map means in the world. */
export function goalAt({ landmarks, state, navigator: { surface }, terrain, level }: Site, x: number, z: number): Vec3 {
  const point = vec3(x, Infinity, z);
  if (landmarks.fixtures.search(point, ON_FIXTURE_METRES) > 0)
    return vec3(x, state.fixtures[landmarks.fixtures.found[0]].position.y, z);
  const ground = surface.locate(surface.createSpot(), point, THIN_METRES);
  if (ground) return vec3(x, ground.position.y, z);
  const top = Math.max(terrain.groundBelow(x, SKY_METRES, z), heightAt(level.heightfield, x, z));
  return vec3(x, Math.max(top, level.landscape.waterLevelMetres), z);
}

/** The spot at which a walk from `start` reaches a goal, or `null` if none does. It needs no route search. */
export function walkTo({ navigator: { surface } }: Site, start: Spot, goal: Vec3): Spot | null {
  const spot = surface.locate(surface.createSpot(), goal, REACHED.metres, start.region.component);
  return spot && Math.abs(spot.position.y - goal.y) < REACHED.riseMetres ? spot : null;
}

/** The trail to a goal, or else to the walkable point nearest to it on the map. */
export function planTrail(site: Site, start: Spot, goal: Vec3): Plan {
  const reached = walkTo(site, start, goal);
  const end = reached ?? nearestSpot(site, vec3(goal.x, Infinity, goal.z), start.region.component);
  const corners = site.navigator.path(start.position, end.position);
  return {
    points: layOut(site.navigator.surface, start, corners ?? []),
    reaches: reached !== null && corners !== null,
  };
}

/** A trail's first `count` points replaced by a way from `start`, or `null` if no walk leads back to it. */
export function mendTrail({ navigator }: Site, start: Spot, points: readonly Vec3[], count: number): Vec3[] | null {
  const corners = navigator.path(start.position, points[count - 1]);
  return corners && layOut(navigator.surface, start, corners).concat(points.slice(count));
}
