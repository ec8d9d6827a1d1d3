import { length2, lerp } from '../../core/maths.ts';
import { copyVec, flatDistance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Route } from '../state.ts';
import { searchRoute } from './search.ts';
import type { Spot, Surface } from './surface.ts';
import { slide, trace } from './walk.ts';

/** Anyone who moves on the navmesh. */
interface Agent {
  position: Vec3;
  groundHeight: number;
  route: Route;
}

/** Bounds a tick's cost when a whole pack loses sight of its goal at once; the rest ask again. */
const SEARCHES_PER_TICK = 4;
/** A goal that has moved less than this keeps the corners found for it. */
const SAME_GOAL_METRES = 2;
const SAME_LAYER_METRES = 1.5;
/** A corner is done with once the next is in sight from near it. Turning sooner would lead into the wall. */
const CORNER = { nearMetres: 0.5, reachedMetres: 0.06 };
/** How far from the navmesh a route's ends may be. */
export const NEAR_MESH_METRES = 2;
const SAMPLE_METRES = 0.5;

/** Plans routes, and keeps agents on the navmesh. */
export class Navigator {
  private searchesLeft = SEARCHES_PER_TICK;
  private readonly here: Spot;
  private readonly there: Spot;

  constructor(readonly surface: Surface) {
    this.here = surface.createSpot();
    this.there = surface.createSpot();
  }

  startTick(): void {
    this.searchesLeft = SEARCHES_PER_TICK;
    this.surface.relabel();
  }

  /** Sets `out` to where an agent stands. */
  spotOf({ position, groundHeight, route }: Agent, out: Spot): Spot {
    out.region = this.surface.regions[route.region];
    setVec(out.position, position.x, groundHeight, position.z);
    return out;
  }

  /** Sets `out` to the spot nearest to a point among those that the agent could walk to. */
  reachable(agent: Agent, point: Vec3, withinMetres: number, out: Spot): Spot | null {
    return this.surface.locate(out, point, withinMetres, this.surface.regions[agent.route.region].component);
  }

  /** Moves a spot in a straight line, as far as the walls allow. Returns whether it got there. */
  extend(spot: Spot, x: number, z: number): boolean {
    const arrived = trace(spot, x, z);
    this.surface.settle(spot.region, spot.position);
    return arrived;
  }

  place(agent: Agent, { region, position }: Spot): void {
    copyVec(agent.position, position);
    agent.groundHeight = position.y;
    agent.route.region = region.index;
  }

  /** Moves an agent across the ground, sliding along walls. Its own height is the caller's to set. */
  step(agent: Agent, x: number, z: number): void {
    const { position } = agent;
    const spot = this.spotOf(agent, this.here);
    slide(spot, position.x + x, position.z + z);
    if (spot.position.x === position.x && spot.position.z === position.z) return;
    position.x = spot.position.x;
    position.z = spot.position.z;
    agent.route.region = spot.region.index;
    agent.groundHeight = this.surface.settle(spot.region, spot.position).y;
  }

  /** Routes an agent to a reachable spot: straight if the way is clear, which needs no search. */
  plan(agent: Agent, goal: Spot): void {
    const { route } = agent;
    const { corners } = route;
    const straight = this.isStraight(this.spotOf(agent, this.here), goal);
    const stillServes =
      corners.length > 3 && route.stalledTicks === 0 && flatDistance(route.goal, goal.position) < SAME_GOAL_METRES;
    if (!straight && !stillServes && this.searchesLeft > 0) {
      this.searchesLeft -= 1;
      const found = searchRoute(this.spotOf(agent, this.here), goal);
      corners.length = 0;
      for (const { x, z } of found.reverse()) corners.push(x, 0, z);
      copyVec(route.goal, goal.position);
      route.stalledTicks = 0;
    } else if (straight) {
      if (corners.length > 3) corners.length = 3;
      copyVec(route.goal, goal.position);
    } else if (!stillServes && corners.length > 0) return;
    corners[0] = goal.position.x;
    corners[1] = goal.position.y;
    corners[2] = goal.position.z;
  }

  /** Sets `out` to the corner to head for, dropping one that has been reached. Returns how many are left. */
  nextCorner(agent: Agent, out: Vec3): number {
    const { position } = agent;
    const { corners } = agent.route;
    let last = corners.length - 3;
    const metres = last > 0 ? length2(corners[last] - position.x, corners[last + 2] - position.z) : Infinity;
    const isRounded =
      metres < CORNER.nearMetres && trace(this.spotOf(agent, this.here), corners[last - 3], corners[last - 1]);
    if (isRounded || metres < CORNER.reachedMetres) {
      corners.length = last;
      last -= 3;
    }
    if (last < 0) copyVec(out, position);
    else setVec(out, corners[last], 0, corners[last + 2]);
    return corners.length / 3;
  }

  /** The way between two points, ends included, or `null` if either is off the navmesh or no walk joins them. */
  path(from: Vec3, to: Vec3): Vec3[] | null {
    const start = this.surface.locate(this.surface.createSpot(), from, NEAR_MESH_METRES);
    const goal = this.surface.locate(this.there, to, NEAR_MESH_METRES);
    if (!start || !goal || start.region.component !== goal.region.component) return null;
    const walker = { region: start.region, position: { ...start.position } };
    const corners = this.isStraight(walker, goal) ? [goal.position] : searchRoute(start, goal);
    return [{ ...start.position }, ...corners.map((corner) => this.follow(start, corner))];
  }

  private isStraight(from: Spot, goal: Spot): boolean {
    const { x, y, z } = goal.position;
    return this.extend(from, x, z) && Math.abs(from.position.y - y) < SAME_LAYER_METRES;
  }

  /** Walks a spot to a corner in short steps, which keeps to its layer, and returns the corner with its height. */
  private follow(spot: Spot, corner: Vec3): Vec3 {
    const { position } = spot;
    for (let left = Math.ceil(flatDistance(position, corner) / SAMPLE_METRES); left > 0; left--) {
      slide(spot, lerp(position.x, corner.x, 1 / left), lerp(position.z, corner.z, 1 / left));
    }
    return vec3(corner.x, this.surface.heightOn(spot.region, corner.x, corner.z), corner.z);
  }
}
