import { length2, lerp } from '../../core/maths.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Spot, Surface } from '../navigation/surface.ts';
import { slide, trace } from '../navigation/walk.ts';
import { STRIDE_METRES } from './state.ts';

/** The shortest way brushes every trunk and cliff edge that it rounds. A trail keeps this clear of them, where there is room. */
const BERTH_METRES = 1.2;
const ON_CORNER_METRES = 0.25;

const copyOf = ({ region, position }: Spot): Spot => ({ region, position: { ...position } });

/** Lays points along the corners of a route, each at the height of the ground or the bridge that it crosses. */
export function layOut(surface: Surface, start: Spot, corners: readonly Vec3[]): Vec3[] {
  const spot = copyOf(start);
  const { position } = spot;
  const points = [vec3(position.x, position.y, position.z)];
  for (let i = 1; i < corners.length; i++) {
    const corner = i + 1 < corners.length ? widen(surface, spot, corners[i], corners[i + 1]) : corners[i];
    for (let left = Math.ceil(flatDistance(position, corner) / STRIDE_METRES); left > 0; left--) {
      slide(spot, lerp(position.x, corner.x, 1 / left), lerp(position.z, corner.z, 1 / left));
      points.push(vec3(position.x, surface.heightOn(spot.region, position.x, position.z), position.z));
    }
  }
  return points;
}

/** A corner moved to the outside of its turn, by at most half the room there, if both its legs stay clear. */
function widen(surface: Surface, from: Spot, corner: Vec3, next: Vec3): Vec3 {
  const before = flatDistance(from.position, corner);
  const after = flatDistance(next, corner);
  const outX = (corner.x - from.position.x) / before + (corner.x - next.x) / after;
  const outZ = (corner.z - from.position.z) / before + (corner.z - next.z) / after;
  const scale = (2 * BERTH_METRES) / length2(outX, outZ);
  const probe = surface.locate(surface.createSpot(), corner, ON_CORNER_METRES, from.region.component);
  if (!probe || !Number.isFinite(scale)) return corner;
  // A line from the very corner of a polygon has no one side to leave by, so the probe starts with a step.
  slide(probe, corner.x + (outX * scale) / 8, corner.z + (outZ * scale) / 8);
  trace(probe, corner.x + outX * scale, corner.z + outZ * scale);
  const wide = vec3((corner.x + probe.position.x) / 2, corner.y, (corner.z + probe.position.z) / 2);
  const walker = copyOf(from);
  if (!trace(walker, wide.x, wide.z)) return corner;
  const nearNext = 1 - Math.min(ON_CORNER_METRES / after, 0.5);
  return trace(walker, lerp(wide.x, next.x, nearNext), lerp(wide.z, next.z, nearNext)) ? wide : corner;
}
