import { CatmullRomCurve3, Vector3 } from 'three';
import { lerp } from '../../../core/maths.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Spot } from '../areas.ts';
import { type Joiner, pairs, SOLID } from './joiner.ts';
import type { Stuff } from './stuffs.ts';

/** A solid, narrowing tube along a smooth curve through some points: a root, a bough, a rib. */
export function growLimb(joiner: Joiner, through: Triple[], [thick, thin]: Spot, segments: number, stuff: Stuff): void {
  const points = new CatmullRomCurve3(through.map((point) => new Vector3(...point))).getSpacedPoints(segments);
  for (const [index, [from, to]] of pairs(points).entries()) {
    const radii: Spot = [lerp(thick, thin, index / segments), lerp(thick, thin, (index + 1) / segments)];
    // Each length reaches into the one before, to close the outside of the bend.
    const start = from.clone().lerp(to, (-radii[0] * 0.3) / from.distanceTo(to));
    joiner.pole(start.toArray(), to.toArray(), radii, stuff, SOLID);
  }
}
