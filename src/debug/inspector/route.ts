import { gradientAt } from '../../content/heightfield.ts';
import { outlineOf } from '../../content/navmesh.ts';
import { barrierOf } from '../../content/placed-props.ts';
import { WADING_METRES } from '../../content/solids.ts';
import { lerp, radians } from '../../core/maths.ts';
import { outlineContains } from '../../core/polygon.ts';
import { distance, flatDistance, type Vec3 } from '../../core/vector.ts';
import type { Game } from '../../sim/game.ts';
import { NEAR_MESH_METRES } from '../../sim/navigation/navigator.ts';
import type { Region } from '../../sim/navigation/region.ts';
import type { Spot, Surface } from '../../sim/navigation/surface.ts';
import { slide } from '../../sim/navigation/walk.ts';
import { type Area, type Areas, type Gate, isClosed } from './navmesh/areas.ts';

/** How far it looks for the navmesh from a point off it, and for the nearest approach to a goal out of reach. */
const SEARCH_METRES = 60;
const STEP_METRES = 0.75;
const STEEP_DEGREES = 40;

/** A way over the navmesh. */
export interface Walk {
  /** Its ends included. */
  corners: Vec3[];
  /** Close together, and on the ground. */
  points: Vec3[];
  /** Along the ground. */
  metres: number;
}

/** What the ground is at a point that the navmesh does not reach. */
export type Ground = { is: 'water' | 'unmeshed' } | { is: 'steep'; degrees: number } | { is: 'barred'; gate: Gate };

export type Answer =
  | { found: 'route'; walk: Walk }
  | { found: 'offMesh'; end: 0 | 1; ground: Ground; nearest: Vec3 | null }
  /** `gates` are the fewest closed barriers that part the two areas: none if nothing would join them. */
  | { found: 'apart'; areas: [Area | undefined, Area | undefined]; gates: Gate[]; approach: Walk | null };

/** The route that the game would give between two points, or why it gives none. */
export function askRoute(game: Game, areas: Areas, ends: readonly [Vec3, Vec3]): Answer {
  const { surface } = game;
  const locate = (point: Vec3, metres: number, component?: number): Spot | null =>
    surface.locate(surface.createSpot(), point, metres, component);
  const [start, goal] = ends.map((end) => locate(end, NEAR_MESH_METRES));
  if (!start || !goal) {
    const end = start ? 1 : 0;
    return {
      found: 'offMesh',
      end,
      ground: groundAt(game, areas, ends[end]),
      nearest: locate(ends[end], SEARCH_METRES)?.position ?? null,
    };
  }
  const corners = game.path(...ends);
  if (corners) return { found: 'route', walk: walkThrough(surface, start, corners) };
  const gates = gatesBetween(areas, start.region, goal.region);
  const nearest = locate(gates[0]?.prop.position ?? goal.position, SEARCH_METRES, start.region.component);
  const approach = nearest && game.path(start.position, nearest.position);
  return {
    found: 'apart',
    areas: [areas.of(start.region), areas.of(goal.region)],
    gates,
    approach: approach && walkThrough(surface, start, approach),
  };
}

/** Moves a spot to a corner in short steps, which keeps to its layer, and calls back after each. */
export function stepTo(surface: Surface, spot: Spot, corner: Vec3, stepped: (position: Vec3) => void): void {
  const { position } = spot;
  for (let left = Math.ceil(flatDistance(position, corner) / STEP_METRES); left > 0; left--) {
    slide(spot, lerp(position.x, corner.x, 1 / left), lerp(position.z, corner.z, 1 / left));
    stepped(surface.settle(spot.region, position));
  }
}

function walkThrough(surface: Surface, start: Spot, corners: Vec3[]): Walk {
  const points = [{ ...start.position }];
  const spot = { region: start.region, position: { ...start.position } };
  for (const corner of corners) stepTo(surface, spot, corner, (position) => points.push({ ...position }));
  return {
    corners,
    points,
    metres: points.reduce((sum, point, i) => sum + distance(point, points[i - 1] ?? point), 0),
  };
}

function groundAt({ level }: Game, { gates }: Areas, { x, y, z }: Vec3): Ground {
  const gate = gates.filter(isClosed).find(({ prop }) => {
    const barrier = barrierOf(prop.rules);
    return barrier && outlineContains(outlineOf(barrier), x, z);
  });
  if (gate) return { is: 'barred', gate };
  if (y < level.landscape.waterLevelMetres - WADING_METRES) return { is: 'water' };
  const degrees = Math.atan(gradientAt(level.heightfield, x, z)) / radians(1);
  return degrees > STEEP_DEGREES ? { is: 'steep', degrees } : { is: 'unmeshed' };
}

/** Spreads over all that is open, then through each closed barrier that it has met, and so on until it finds the goal. */
function gatesBetween({ gates }: Areas, start: Region, goal: Region): Gate[] {
  const barring = new Map<Region, Gate[]>();
  for (const gate of gates.filter(isClosed))
    for (const region of gate.regions) barring.set(region, [...(barring.get(region) ?? []), gate]);
  const passed = new Map<Region, Gate[]>([[start, []]]);
  const waves: Region[][] = [[start]];
  for (let count = 0; count < waves.length; count++) {
    for (const region of waves[count] ?? []) {
      const behind = passed.get(region) as Gate[];
      if (region === goal) return behind;
      for (let side = 0; side < region.sides; side++) {
        const next = region.beyond(side);
        const ahead = next && barring.has(next) ? [...new Set([...behind, ...(barring.get(next) ?? [])])] : behind;
        if (!next || (passed.get(next)?.length ?? Infinity) <= ahead.length) continue;
        passed.set(next, ahead);
        waves[ahead.length] ??= [];
        waves[ahead.length].push(next);
      }
    }
  }
  return [];
}
