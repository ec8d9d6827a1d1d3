import { CatmullRomCurve3, Vector3 } from 'three';
import { distanceOutside, fractionAlong } from '../../content/area.ts';
import type { Heightfield } from '../../content/heightfield.ts';
import type { Area, Course } from '../../content/landscape.ts';
import { atan2, cos, length2, lerp, sin, TAU } from '../../core/maths.ts';
import { nextRandom, type Random } from '../../core/random.ts';

export { distanceOutside, fractionAlong } from '../../content/area.ts';

export type Spot = [x: number, z: number];

const COURSE_STEP_METRES = 8;

export function randomSpotIn({ at, to = at, radiusMetres }: Area, random: Random): Spot {
  const along = nextRandom(random);
  const centre: Spot = [lerp(at[0], to[0], along), lerp(at[1], to[1], along)];
  return stepFrom(centre, nextRandom(random) * TAU, radiusMetres * Math.sqrt(nextRandom(random)));
}

/** Spots name random streams, so every bit of one counts, and `Math.sin` would give each engine other cliffs. */
export function stepFrom([x, z]: Spot, yaw: number, metres: number): Spot {
  return [x + sin(yaw) * metres, z + cos(yaw) * metres];
}

export function forAllSamples(
  { cells, cellMetres }: Heightfield,
  visit: (index: number, x: number, z: number) => void,
): void {
  for (let iz = 0, index = 0; iz <= cells; iz++) {
    for (let ix = 0; ix <= cells; ix++) visit(index++, (ix - cells / 2) * cellMetres, (iz - cells / 2) * cellMetres);
  }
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
  const spineYaw = atan2(to[0] - at[0], to[1] - at[1]);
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

/** A course as straight pieces, about `stepMetres` long, of a smooth curve through its points. */
export function piecesOf({ through, widthMetres }: Course, stepMetres: number): Area[] {
  const curve = new CatmullRomCurve3(through.map(([x, z]) => new Vector3(x, 0, z)));
  const points = curve.getSpacedPoints(Math.ceil(curve.getLength() / stepMetres) + 1);
  return points
    .slice(1)
    .map((to, index) => ({ at: [points[index].x, points[index].z], to: [to.x, to.z], radiusMetres: widthMetres / 2 }));
}

/** Visits once every height sample within `marginMetres` of a course. `along` runs from 0 at its start to 1 at its end. */
export function forSamplesAlong(
  field: Heightfield,
  course: Course,
  marginMetres: number,
  visit: (index: number, outsideMetres: number, x: number, z: number, along: number) => void,
): void {
  const pieces = piecesOf(course, COURSE_STEP_METRES);
  const least = new Float32Array(field.heights.length).fill(Infinity);
  for (const piece of pieces) {
    forSamplesNear(field, piece, marginMetres, (index, outside) => {
      least[index] = Math.min(least[index], outside);
    });
  }
  for (const [order, piece] of pieces.entries()) {
    forSamplesNear(field, piece, marginMetres, (index, outside, x, z) => {
      if (Math.fround(outside) !== least[index]) return;
      least[index] = Infinity;
      visit(index, outside, x, z, (order + fractionAlong(piece, x, z)) / pieces.length);
    });
  }
}
