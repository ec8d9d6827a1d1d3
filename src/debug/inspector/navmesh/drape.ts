import { length2 } from '../../../core/maths.ts';
import { sideOf } from '../../../core/polygon.ts';
import type { Region } from '../../../sim/navigation/region.ts';
import type { Surface } from '../../../sim/navigation/surface.ts';

/** A corner of a triangle: x, y, z, metres in from the polygon's side, and the polygon's index doubled, plus 1 at a border. */
export const FLOATS_A_CORNER = 5;

/** How closely triangles keep to the ground. */
export interface Fit {
  /** A side is cut in two if it is longer than `most`, or if it is longer than `least` and strays from the ground. */
  sideMetres: { least: number; most: number };
  strayMetres: number;
}

/** The two grains of patch: for the distance, and for near the camera. */
export const COARSE = { widthMetres: 128, fit: { sideMetres: { least: 3, most: 20 }, strayMetres: 0.5 } };
export const FINE = { widthMetres: 64, fit: { sideMetres: { least: 0.6, most: 6 }, strayMetres: 0.05 } };

interface Corner {
  x: number;
  y: number;
  z: number;
  inMetres: number;
}

/**
 * Adds triangles that lie on the ground and cover a polygon. They fan out from its middle, so that each has one of its
 * sides, and the shader can draw that side from the distance to it.
 */
export function drapeRegion(surface: Surface, region: Region, fit: Fit, out: number[]): void {
  const { corners, centroid } = region;
  const onGround = (x: number, z: number, inMetres: number): Corner => ({
    x,
    y: surface.heightOn(region, x, z),
    z,
    inMetres,
  });
  let tag = 0;

  /** The middle of a side, if it has to be cut. Both triangles that share the side get the same answer. */
  function cut(a: Corner, b: Corner): Corner | null {
    const metres = length2(a.x - b.x, a.z - b.z);
    if (metres <= fit.sideMetres.least) return null;
    const middle = onGround((a.x + b.x) / 2, (a.z + b.z) / 2, (a.inMetres + b.inMetres) / 2);
    return metres > fit.sideMetres.most || Math.abs(middle.y - (a.y + b.y) / 2) > fit.strayMetres ? middle : null;
  }

  /** Each cut is given with the side that follows its corner. Halving the longest side is what makes it end. */
  function fill(a: Corner, b: Corner, c: Corner, ab: Corner | null, bc: Corner | null, ca: Corner | null): void {
    if (!ab && !bc && !ca) {
      out.push(a.x, a.y, a.z, a.inMetres, tag, b.x, b.y, b.z, b.inMetres, tag, c.x, c.y, c.z, c.inMetres, tag);
    } else if (isLonger(b, c, a, b) || isLonger(c, a, a, b)) fill(b, c, a, bc, ca, ab);
    else {
      // A side that needs no cut stays straight, as the triangle beyond it has it, and so no crack opens.
      const middle = ab ?? {
        x: (a.x + b.x) / 2,
        y: (a.y + b.y) / 2,
        z: (a.z + b.z) / 2,
        inMetres: (a.inMetres + b.inMetres) / 2,
      };
      const across = cut(middle, c);
      fill(a, middle, c, ab && cut(a, middle), across, ca);
      fill(middle, b, c, ab && cut(middle, b), bc, across);
    }
  }

  const rim = corners.map(({ x, z }) => onGround(x, z, 0));
  const hub = onGround(centroid.x, centroid.z, 0);
  rim.forEach((a, side) => {
    const b = rim[(side + 1) % rim.length];
    const c = { ...hub, inMetres: Math.abs(sideOf(a, b, hub.x, hub.z)) / (length2(a.x - b.x, a.z - b.z) || 1) };
    tag = region.index * 2 + Number(region.beyond(side) === null);
    fill(a, b, c, cut(a, b), cut(b, c), cut(c, a));
  });
}

function isLonger(a: Corner, b: Corner, c: Corner, d: Corner): boolean {
  return length2(a.x - b.x, a.z - b.z) > length2(c.x - d.x, c.z - d.z);
}
