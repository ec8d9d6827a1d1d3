import { Corridor, PriorityQueue, Vector3 } from 'yuka';
import { clamp, length2, lerp, smoothstep } from '../../core/maths.ts';
import { sideOf } from '../../core/polygon.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Region } from './region.ts';
import type { Spot } from './surface.ts';
import { inset } from './walk.ts';

// Yuka's own A* measures between the middles of polygons, and among large ones it can choose a long way round.
// This one measures between the points where the way crosses each side, and hands the result to Yuka's funnel.

/** A way that has just entered a region. */
interface Crossing {
  region: Region;
  /** The side of the previous region that it came through. */
  side: number;
  previous: Crossing | null;
  x: number;
  z: number;
  metres: number;
  /** With the straight distance still to go. */
  estimate: number;
}

const MAX_SIDES = 256;
const SAME_CORNER_METRES = 0.01;
/** A long search overrates the distance still to go: it looks at half as much ground, for ways 1% longer. */
const HASTE = { most: 0.2, fromMetres: 60, toMetres: 200 };

const keyOf = ({ index }: Region, side: number): number => index * MAX_SIDES + side;
const byEstimate = (a: Crossing, b: Crossing): number => a.estimate - b.estimate;

/** The corners of a short way between two spots, after `from` and at height 0; none if no walk joins them. */
export function searchRoute(from: Spot, to: Spot): Vec3[] {
  const open = new PriorityQueue<Crossing>(byEstimate);
  const estimates = new Map<number, number>();
  const haste = 1 + HASTE.most * smoothstep(HASTE.fromMetres, HASTE.toMetres, flatDistance(from.position, to.position));
  open.push({
    region: from.region,
    side: -1,
    previous: null,
    x: from.position.x,
    z: from.position.z,
    metres: 0,
    estimate: 0,
  });
  for (let here = open.pop(); here; here = open.pop()) {
    if (here.region === to.region) return pullTight(here, from, to);
    if (here.previous && here.estimate > (estimates.get(keyOf(here.previous.region, here.side)) ?? Infinity)) continue;
    const { corners } = here.region;
    for (let side = 0; side < corners.length; side++) {
      const region = here.region.through(side);
      if (!region || region === here.previous?.region) continue;
      const next = cross(here, side, region, to.position, haste);
      const key = keyOf(here.region, side);
      if (next.estimate >= (estimates.get(key) ?? Infinity) - 1e-3) continue;
      estimates.set(key, next.estimate);
      open.push(next);
    }
  }
  return [];
}

/** Crosses a side where that makes the way on to the goal shortest, as light would. */
function cross(here: Crossing, side: number, region: Region, goal: Vec3, haste: number): Crossing {
  const { corners } = here.region;
  const a = corners[side];
  const b = corners[(side + 1) % corners.length];
  const before = Math.abs(sideOf(a, b, here.x, here.z));
  const towardsGoal = before / (before + Math.abs(sideOf(a, b, goal.x, goal.z)) || 1);
  const along =
    (lerp(here.x, goal.x, towardsGoal) - a.x) * (b.x - a.x) + (lerp(here.z, goal.z, towardsGoal) - a.z) * (b.z - a.z);
  const share = clamp(along / a.squaredDistanceTo(b), 0, 1);
  const x = lerp(a.x, b.x, share);
  const z = lerp(a.z, b.z, share);
  const metres = here.metres + length2(x - here.x, z - here.z);
  return { region, side, previous: here, x, z, metres, estimate: metres + haste * length2(goal.x - x, goal.z - z) };
}

function pullTight(last: Crossing, from: Spot, to: Spot): Vec3[] {
  const portals: [Vector3, Vector3][] = [];
  for (let crossing = last; crossing.previous; crossing = crossing.previous) {
    const { side, region, previous } = crossing;
    const { corners } = previous.region;
    portals.push([within(region, corners[side]), within(region, corners[(side + 1) % corners.length])]);
  }
  const start = within(from.region, from.position);
  const end = within(to.region, to.position);
  const corridor = new Corridor().push(start, start);
  for (const [left, right] of portals.reverse()) corridor.push(left, right);
  const corners = corridor.push(end, end).generate();
  const turns = corners.filter(
    (corner, i) => i > 0 && i < corners.length - 1 && corner.distanceTo(corners[i - 1]) > SAME_CORNER_METRES,
  );
  return [...turns, vec3(to.position.x, 0, to.position.z)];
}

/** The funnel goes astray wherever a point is exactly in line with a side, as along a tile's border: so none is. */
function within(region: Region, point: Vec3): Vector3 {
  const { x, z } = inset({ region, position: vec3(point.x, 0, point.z) });
  return new Vector3(x, 0, z);
}
