import { length2 } from '../../core/maths.ts';
import { memoised } from '../../core/memo.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { VillagePlan } from './places.ts';

const STEP_METRES = 0.4;

/** A curve as it is walked from one of its ends. */
export interface Way {
  /** The index of the node at its far end. */
  to: number;
  /** Close together, from end to end, with no height. */
  points: readonly Vec3[];
}

/** For each node, the ways that leave it. */
export type Walks = readonly (readonly Way[])[];

/** A plan's curves, which are joined up once. */
export const walksOf = memoised(joinUp);

/** The index of a node, or -1. */
export function nodeIndex({ nodes }: VillagePlan, id: string): number {
  return nodes.findIndex((node) => node.id === id);
}

/** A Catmull-Rom spline through a curve's places. It has no points if either end is unknown. */
export function pointsOf(plan: VillagePlan, { from, to, through }: VillagePlan['curves'][number]): Vec3[] {
  const [start, end] = [plan.nodes[nodeIndex(plan, from)], plan.nodes[nodeIndex(plan, to)]];
  if (!start || !end) return [];
  const knots = [start.at, start.at, ...through, end.at, end.at];
  const points = [vec3(start.at[0], 0, start.at[1])];
  for (let knot = 1; knot < knots.length - 2; knot++) {
    const [a, b, c, d] = knots.slice(knot - 1, knot + 3);
    const steps = Math.ceil(length2(c[0] - b[0], c[1] - b[1]) / STEP_METRES);
    for (let step = 1; step <= steps; step++) {
      const [x, z] = [0, 1].map((axis) => between(a[axis], b[axis], c[axis], d[axis], step / steps));
      points.push(vec3(x, 0, z));
    }
  }
  return points;
}

function between(a: number, b: number, c: number, d: number, t: number): number {
  return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function joinUp(plan: VillagePlan): Walks {
  const walks = plan.nodes.map((): Way[] => []);
  for (const curve of plan.curves) {
    const points = pointsOf(plan, curve);
    if (points.length === 0) continue;
    const [from, to] = [nodeIndex(plan, curve.from), nodeIndex(plan, curve.to)];
    walks[from].push({ to, points });
    walks[to].push({ to: from, points: [...points].reverse() });
  }
  return walks;
}
