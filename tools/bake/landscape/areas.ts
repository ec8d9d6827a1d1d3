import { distanceOutside } from '../../../src/content/area.ts';
import type { Heightfield } from '../../../src/content/heightfield.ts';
import type { Area } from '../../../src/content/landscape.ts';
import { length2, lerp, TAU } from '../../../src/core/maths.ts';
import { nextRandom, type Random } from '../../../src/core/random.ts';

export { distanceOutside, fractionAlong } from '../../../src/content/area.ts';

export type Spot = [x: number, z: number];

export function randomSpotIn({ at, to = at, radiusMetres }: Area, random: Random): Spot {
  const along = nextRandom(random);
  const centre: Spot = [lerp(at[0], to[0], along), lerp(at[1], to[1], along)];
  return stepFrom(centre, nextRandom(random) * TAU, radiusMetres * Math.sqrt(nextRandom(random)));
}

export function stepFrom([x, z]: Spot, yaw: number, metres: number): Spot {
  return [x + Math.sin(yaw) * metres, z + Math.cos(yaw) * metres];
}

/** Visits every height sample within `marginMetres` of an area, with its distance outside the edge. */
export function forSamplesNear(
  { cells, cellMetres }: Heightfield,
  area: Area,
  marginMetres: number,
  visit: (index: number, outsideMetres: number, x: number, z: number) => void,
): void {
  const { at, to = at } = area;
  const reach = area.radiusMetres + marginMetres;
  const first = (axis: number): number =>
    Math.max(0, Math.floor((Math.min(at[axis], to[axis]) - reach) / cellMetres + cells / 2));
  const last = (axis: number): number =>
    Math.min(cells, Math.ceil((Math.max(at[axis], to[axis]) + reach) / cellMetres + cells / 2));
  const [firstX, lastX, lastZ] = [first(0), last(0), last(1)];
  for (let iz = first(1); iz <= lastZ; iz++) {
    for (let ix = firstX; ix <= lastX; ix++) {
      const x = (ix - cells / 2) * cellMetres;
      const z = (iz - cells / 2) * cellMetres;
      const outside = distanceOutside(area, x, z);
      if (outside <= marginMetres) visit(iz * (cells + 1) + ix, outside, x, z);
    }
  }
}

/** Evenly spaced points round an area's edge, each with the yaw that points outwards. */
export function outline({ at, to = at, radiusMetres }: Area, spacingMetres: number): { spot: Spot; yaw: number }[] {
  const spine = length2(to[0] - at[0], to[1] - at[1]);
  const spineYaw = Math.atan2(to[0] - at[0], to[1] - at[1]);
  const half = spine + Math.PI * radiusMetres;
  const count = Math.max(3, Math.round((2 * half) / spacingMetres));
  return Array.from({ length: count }, (_, index) => {
    const travelled = (index / count) * 2 * half;
    const [start, heading] = travelled < half ? [at, spineYaw] : [to, spineYaw + Math.PI];
    const along = travelled % half;
    const yaw = heading - Math.PI / 2 + Math.max(0, along - spine) / radiusMetres;
    return { spot: stepFrom(stepFrom(start, heading, Math.min(along, spine)), yaw, radiusMetres), yaw };
  });
}
